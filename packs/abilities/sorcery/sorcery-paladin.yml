name: Sorcery (Paladin)
type: ability
icon: prayer
system:
  description: <p>From level 7 prayer grants you cleric spells, at a CA of your level − 6. You gain 1 spell at that level and at each after it, with no roll, and can learn no others. You have no extra spells for Wisdom, and cannot use cleric scrolls.</p>
