name: Moon Beast
type: monster
icon: six-eyes
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 6 }
  dr: 2
  mv: 30
  dx: 9
  ml: 9
  size: large
  kinds: [otherworldly]
  alignment: LE
  encountered: 1d4
  treasure: Rubies worth 3d6 × 100 gp
  terrains: [ruins, sea]
  xp: 560
  notes: <p>A slippery, eyeless bulk with a snout of pink feelers sits below the deck of the black galley. It plays
    the flute, and has other amusements.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: spear
    name: Spear
    type: attack
    icon: barbed-spear
    system:
      actions:
        - name: Spear
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
  - slug: hateful-fluting
    name: Hateful Fluting
    type: ability
    icon: flute
    system:
      description: "<p>Once a day: every foe within 30 feet must make a sorcery save or wander confused for 1d4 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "30" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [willpower, magical]
          outcomes:
            - type: effect
              name: Hateful Fluting
              conditions: [confusion]
              duration: { unit: rounds, value: 1d4 }
