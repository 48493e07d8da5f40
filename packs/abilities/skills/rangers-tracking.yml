name: Track (Ranger)
type: ability
icon: footprint
system:
  description: <p>You can find, read and follow a trail. In the wilds or in natural caves the chance is 10 in 12; in a dungeon, castle or street it is 6 in 12. Old or weathered tracks bring those down to 8 and 4, or lower if the referee says so.</p>
  actions:
    - name: Wilderness, fresh tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "10" }
    - name: Wilderness, old tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "8" }
    - name: Dungeon or town, fresh tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "6" }
    - name: Dungeon or town, old tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "4" }
