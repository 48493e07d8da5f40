name: Eagle
type: monster
icon: eagle-head
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 10
  moves: fly 100
  dx: 15
  ml: 7
  size: small
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: Feathers worth 2 gp
  terrains: [plains, hills, mountains]
  xp: 10
  notes: <p>It hangs over the pass from dawn, and misses nothing. Augurs pay well to be told which way it turned.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: talon-talon
    name: Talon / talon
    type: attack
    icon: bird-claw
    system:
      actions:
        - name: Talon
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d2 }
