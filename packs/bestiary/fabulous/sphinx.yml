name: Sphinx
type: monster
icon: greek-sphinx
token: { size: 2 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 2 }
  mv: 50
  moves: fly 80
  dx: 13
  ml: 10
  size: large
  kinds: [animal]
  alignment: N
  sr: 6
  encountered: "1"
  treasure: Forfeits worth 4d6 × 100 gp
  terrains: [ruins, desert]
  xp: 1100
  notes: <p>She has lain across the road so long that sand has buried her paws. She asks one question, and is always
    a little disappointed to be fed.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw
    name: Claw / claw
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 2d6 }
  - slug: riddle
    name: Riddle
    type: ability
    icon: uncertainty
    system:
      description: "<p>Three times a day: one creature within 30 feet must make a sorcery save or stand baffled for 1d4
        rounds.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: sorcery }
          tags: [willpower, magical]
          outcomes:
            - type: effect
              name: Riddle
              conditions: [stun]
              duration: { unit: rounds, value: 1d4 }
