name: Tyrant Lizard
type: monster
icon: dinosaur-rex
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 5 }
  dr: 1
  mv: 50
  dx: 9
  ml: 11
  size: large
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: Teeth worth 300 gp
  terrains: [plains, forest, swamp]
  xp: 3400
  notes:
    <p>The puddles shiver before it is heard. The tribes of the lost valleys call it a god, and feed it accordingly.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 4d8 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 2d4
              element: acid
              requires: "@roll >= 18"
              except: [large]
          note: A natural 18 or more may swallow. End the effect if the victim is cut free.
  - slug: roar
    name: Roar
    type: ability
    icon: terror
    system:
      description: "<p>Once a day: every foe within 60 feet must make a sorcery save or flee for 1d6 rounds.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "60" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [fear, willpower, magical]
          outcomes:
            - type: effect
              name: Roar
              conditions: [fear]
              duration: { unit: rounds, value: 1d6 }
