name: Sorcery (Shaman)
type: ability
icon: tribal-mask
system:
  description: "<p>Choose two schools for life: cleric or druid, which the spirits grant, and magician or necromancer, which you memorise from runes on stone, bark or hide.</p><p>The first school brings new spells at odd levels and the second at even levels, with no roll: 1 each time up to level 6, then 2. You can study others, but from no writings except a shaman’s. High Wisdom gives extra spells each day in the first school, and high Intelligence in the second.</p>"
