name: Griffin
type: monster
icon: griffin-symbol
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 5 }
  mv: 40
  moves: fly 100
  dx: 14
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: Nuggets worth 2d6 × 50 gp
  terrains: [hills, mountains]
  xp: 280
  notes: <p>It lines its eyrie with raw gold, which keeps the one-eyed tribes busy. No horse can be made to enter its
    valley.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: talon-talon-beak
    name: Talon / talon / beak
    type: attack
    icon: bird-claw
    system:
      actions:
        - name: Talon
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
