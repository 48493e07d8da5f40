name: Pit Fighter
type: monster
icon: spartan-helmet
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 40
  dx: 14
  ml: 10
  size: medium
  kinds: [human]
  alignment: N
  encountered: 1d4
  treasure: A prize belt worth 25 gp
  terrains: [city]
  xp: 90
  notes: <p>He has killed apes, bears and his only friend for the amusement of the upper benches. He still turns to
    them after each blow.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/trident
    system: { location: readied }
  - from: equipment/studded
    system: { location: readied }
  - slug: cast-net
    name: Cast Net
    type: ability
    icon: fishing-net
    system:
      description: "<p>Once a day: one creature within 10 feet must make an avoidance save or be entangled for 1d4 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: feet, value: "10" }
          targets: { count: "1" }
          save: { category: avoidance }
          tags: [dodge]
          outcomes:
            - type: effect
              name: Cast Net
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4 }
