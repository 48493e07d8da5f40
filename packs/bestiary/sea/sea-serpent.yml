name: Sea Serpent
type: monster
icon: sea-serpent
token: { size: 4 }
system:
  hd: "14"
  hp: { value: 63, max: 63 }
  ac: { melee: 4 }
  dr: 2
  mv: 0
  moves: swim 70
  dx: 11
  ml: 9
  size: large
  kinds: [snake, aquatic]
  alignment: N
  encountered: "1"
  treasure: Scales worth 800 gp
  terrains: [sea]
  xp: 2100
  notes: <p>Its loops rise one behind another, as far as the horizon. It throws three of them round a longship and draws
    tight.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-coils
    name: Bite / coils
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 3d6 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 1d10
              element: acid
              requires: "@roll >= 19"
              except: [large]
          note: A natural 19 or more may swallow. End the effect if the victim is cut free.
        - name: Coils
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d8 }
            - type: effect
              name: Constricted
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 2d6
          note: End the hold early if the creature dies or lets go.
