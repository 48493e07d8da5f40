name: Falcon
type: monster
icon: falcon-moon
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 6 }
  mv: 5
  moves: fly 120
  dx: 18
  ml: 7
  size: small
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [city, plains, hills, mountains]
  wanders: false
  xp: 4
  notes:
    <p>Hooded on the wrist, it seems a carving. Unhooded, it is a speck, then a whistle, then a burst of feathers.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: talon
    name: Talon
    type: attack
    icon: bird-claw
    system:
      actions:
        - name: Talon
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
