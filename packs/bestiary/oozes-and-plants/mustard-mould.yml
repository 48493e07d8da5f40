name: Mustard Mould
type: monster
icon: spotted-mushroom
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 9 }
  mv: 0
  dx: 1
  ml: 12
  size: medium
  kinds: [plant, mindless]
  alignment: N
  encountered: 1d4
  treasure: Whatever it has grown over
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear, blow, poison]
    - stat: vulnerable
      against: [fire]
  xp: 60
  notes: <p>The chest seems to be upholstered in yellow velvet. So do the three men lying beside it.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: spore-burst
    name: Spore Burst
    type: ability
    icon: poison-cloud
    system:
      description: "<p>At will: 3d6 poison damage to every foe within 10 feet, halved by a death save.</p>"
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: death, onSave: half }
          outcomes:
            - { amount: 3d6, element: poison }
