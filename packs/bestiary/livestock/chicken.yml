name: Chicken
type: monster
icon: rooster
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  ac: { melee: 9 }
  mv: 20
  dx: 12
  ml: 3
  size: small
  kinds: [animal]
  alignment: N
  encountered: 3d6
  treasure: None
  terrains: [city]
  wanders: false
  xp: 2
  notes:
    <p>It gives eggs, omens and warning of the dawn. Delvers have been known to send one down the passage first.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: beak
    name: Beak
    type: attack
    icon: bird-mask
    system:
      actions:
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: "1" }
