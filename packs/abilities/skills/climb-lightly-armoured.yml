name: Climb (Lightly Armoured)
type: ability
icon: mountain-climbing
system:
  description: <p>Go up or down a cliff or wall with no gear; an upright face needs cracks or roughness. Roll at least once for each 100 feet. A miss is a fall from about halfway along that stretch.</p><p>The chance in 12 is 8, 8, 9, 9, 10 and 10, at levels 1, 3, 5, 7, 9 and 11 in turn. Dexterity 16 or more adds 1. You must wear light armour or none.</p>
  skill: climb
  needs: [lightOrNoArmour]
  actions:
    - range: { unit: self }
      check: { dice: 1d12, chance: "@skill" }
      note: Roll for each 100 feet. A miss is a fall from halfway.
