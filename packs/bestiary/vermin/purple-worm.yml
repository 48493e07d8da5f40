name: Purple Worm
type: monster
icon: earth-worm
token: { size: 4 }
system:
  hd: "17"
  hp: { value: 76, max: 76 }
  ac: { melee: 6 }
  dr: 2
  mv: 20
  moves: burrow 20
  dx: 5
  ml: 10
  size: large
  kinds: [mindless]
  alignment: N
  encountered: "1"
  treasure: Gems worth 4d6 × 100 gp in its gut
  terrains: [dungeon, mountains, desert]
  xp: 3060
  notes:
    <p>Half the caverns under the world are only the places where it has been. It comes to the sound of marching.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-sting
    name: Bite / sting
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 3d8 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 2d6
              element: acid
              requires: "@roll >= 17"
              except: [large]
          note: A natural 17 or more may swallow. End the effect if the victim is cut free.
        - name: Sting
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d10 }
            - { amount: 5d6, element: poison }
