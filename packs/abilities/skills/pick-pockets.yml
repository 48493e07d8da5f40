name: Pick Pockets
type: ability
icon: snatch
system:
  description: <p>Lift something from a person’s clothes or bags, or fool watchers with sleight of hand. The referee says what you get. If you miss by 3 or more, somebody saw. Against a thief or legerdemainist of higher level, take the gap in levels from your chance.</p><p>The chance in 12 is 4, 5, 6, 7, 8 and 9, at levels 1, 3, 5, 7, 9 and 11 in turn. Dexterity 16 or more adds 1. Medium armour takes 4 from the chance, and heavy armour rules it out.</p>
  skill: pickPockets
  actions:
    - range: { unit: touch }
      targets: { count: "1" }
      check: { dice: 1d12, chance: "@skill - @gap" }
      note: A miss by 3 or more is seen.
