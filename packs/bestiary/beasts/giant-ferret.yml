name: Giant Ferret
type: monster
icon: fox-head
system:
  hd: 1+2
  hp: { value: 6, max: 6 }
  ac: { melee: 6 }
  mv: 50
  moves: burrow 10
  dx: 17
  ml: 8
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: A pelt worth 10 gp
  terrains: [dungeon, forest, hills]
  xp: 20
  notes: <p>Six feet of it pour down a hole that would trouble a child. Miners keep them against rats, and are sometimes
    sorry.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Torn vein
              duration: { unit: rounds, value: 1d4 }
              tick: "1"
              only: [living]
  - slug: musk
    name: Musk
    type: ability
    icon: poison-gas
    system:
      description: "<p>Once a day: every foe within 10 feet must make a death save or retch, at −2 to hit, for 1d6 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: death }
          tags: [poison]
          outcomes:
            - type: effect
              name: Musk
              conditions: [nausea]
              duration: { unit: rounds, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-2" }
