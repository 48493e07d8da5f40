name: Spore-Man
type: monster
icon: mushrooms-cluster
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 20
  dx: 7
  ml: 10
  size: medium
  kinds: [plant, otherworldly]
  alignment: N
  encountered: 2d6
  treasure: "The host’s belongings: 2d6 gp"
  terrains: [dungeon, forest, swamp]
  modifiers:
    - stat: immune
      against: [poison, charm]
  xp: 60
  notes: <p>It came down in a green meteor, and is wearing a shepherd. It wishes to be introduced to the rest of the
    village.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: fist
    name: Fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: spores
    name: Spores
    type: ability
    icon: poison-cloud
    system:
      description: "<p>Once a day: every foe within 10 feet must make a death save or wander confused for 1d4 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: death }
          tags: [poison]
          outcomes:
            - type: effect
              name: Spores
              conditions: [confusion]
              duration: { unit: rounds, value: 1d4 }
