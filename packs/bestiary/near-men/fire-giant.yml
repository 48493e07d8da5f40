name: Fire Giant
type: monster
icon: fire-silhouette
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 3 }
  dr: 2
  mv: 40
  dx: 8
  ml: 10
  size: large
  kinds: [humanoid, fiery]
  alignment: LE
  encountered: 1d3
  treasure: Forge gold worth 4d6 × 100 gp
  terrains: [dungeon, mountains]
  modifiers:
    - stat: immune
      against: [fire]
  xp: 1950
  notes: <p>Coal-skinned and brass-haired, he works the furnaces under the smoking peaks. He is forging a sword for
    the last day, and it is nearly done.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: sword
    name: Sword
    type: attack
    icon: broadsword
    system:
      actions:
        - name: Sword
          attack: { kind: melee }
          outcomes:
            - { amount: 3d8 }
            - { amount: 1d6, element: fire }
  - slug: boulder
    name: Boulder
    type: attack
    icon: rock
    system:
      actions:
        - name: Boulder
          attack:
            kind: missile
            bands: [70, 140, 210]
          outcomes:
            - { amount: 2d8 }
