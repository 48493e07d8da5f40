name: Wyvern
type: monster
icon: wyvern
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 4 }
  dr: 1
  mv: 20
  moves: fly 80
  dx: 11
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: Bright scraps worth 2d6 × 100 gp
  terrains: [forest, hills, mountains]
  xp: 900
  notes: <p>This two-legged dragon has a heron’s patience and a stoat’s mind. The barbed tail comes over its shoulder
    while you are watching the teeth.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-sting
    name: Bite / sting
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
        - name: Sting
          attack: { kind: melee }
          save: { category: death, bonus: "1" }
          outcomes:
            - { amount: 1d6 }
            - { type: kill, element: poison }
