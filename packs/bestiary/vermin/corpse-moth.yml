name: Corpse Moth
type: monster
icon: butterfly
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 5
  moves: fly 40
  dx: 13
  ml: 6
  size: small
  kinds: [insect]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [dungeon, ruins, forest]
  xp: 15
  notes: <p>Each grey wing bears the likeness of a sleeping face. It comes to the camp fire, and in the morning the
    sentry cannot be woken.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: proboscis
    name: Proboscis
    type: attack
    icon: needle-jaws
    system:
      actions:
        - name: Proboscis
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
  - slug: wing-dust
    name: Wing Dust
    type: ability
    icon: sleepy
    system:
      description: "<p>Once a day: one creature within 10 feet must make a death save at +2 or sleep for 1d6 minutes.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: feet, value: "10" }
          targets: { count: "1" }
          save: { category: death, bonus: "2" }
          tags: [sleep]
          outcomes:
            - type: effect
              name: Wing Dust
              conditions: [sleep]
              duration: { unit: minutes, value: 1d6 }
