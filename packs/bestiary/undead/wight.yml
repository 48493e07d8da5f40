name: Wight
type: monster
icon: crowned-skull
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 5 }
  mv: 30
  dx: 11
  ml: 11
  size: medium
  kinds: [undead]
  alignment: LE
  undeadType: 5
  encountered: 1d4
  treasure: Barrow gold worth 2d6 × 50 gp
  terrains: [dungeon, ruins, hills]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 200
  notes: <p>The old chief sits up in his barrow with his rings loose on his fingers. He has counted them every night
    for a thousand years, and his touch takes a life’s learning away.</p> <p><em>The rule books give its undead type;
    the other statistics are Boreal’s own.</em></p>
items:
  - slug: claw
    name: Claw
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d6 }
            - { type: drain, amount: "1", element: negative, only: [living] }
