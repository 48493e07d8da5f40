name: Track (Scout)
type: ability
icon: footprint
system:
  description: <p>You can find, read and follow a trail. In the wilds or in natural caves the chance is 7 in 12; in a dungeon, castle or street it is 9 in 12. Old or weathered tracks bring those down to 5 and 7, or lower if the referee says so.</p>
  actions:
    - name: Wilderness, fresh tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "7" }
    - name: Wilderness, old tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "5" }
    - name: Dungeon or town, fresh tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "9" }
    - name: Dungeon or town, old tracks
      range: { unit: self }
      check: { dice: 1d12, chance: "7" }
