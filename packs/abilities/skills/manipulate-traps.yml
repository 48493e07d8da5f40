name: Manipulate Traps
type: ability
icon: wolf-trap
system:
  description: <p>With thieves’ tools you can deal with traps, even magical ones. Finding, removing and resetting each take their own roll. Given the parts you can build a simple trap; an intricate one needs an engineer.</p><p>The chance in 12 is 3, 4, 5, 6, 7 and 8, at levels 1, 3, 5, 7, 9 and 11 in turn. Dexterity 16 or more adds 1.</p>
  skill: manipulateTraps
  actions:
    - name: Find
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill", secret: true }
    - name: Remove
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill" }
    - name: Reset
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill" }
