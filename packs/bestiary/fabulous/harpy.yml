name: Harpy
type: monster
icon: harpy
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 20
  moves: fly 60
  dx: 13
  ml: 7
  size: medium
  kinds: [humanoid]
  alignment: CE
  encountered: 1d6
  treasure: Nest litter worth 3d20 gp
  terrains: [hills, mountains, sea]
  xp: 90
  notes: <p>The voice from the cliff is every mother’s and every sweetheart’s. The ledge it comes from is white with
    droppings and ribs.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
  - slug: luring-song
    name: Luring Song
    type: ability
    icon: sing
    system:
      description: "<p>Once a day: every foe within 60 feet must make a sorcery save or be its willing servant for 2d4
        rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "60" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [charm, willpower, magical]
          outcomes:
            - type: effect
              name: Luring Song
              conditions: [charm]
              duration: { unit: rounds, value: 2d4 }
