name: Great Whale
type: monster
icon: sperm-whale
token: { size: 4 }
system:
  hd: "18"
  hp: { value: 81, max: 81 }
  ac: { melee: 6 }
  dr: 2
  mv: 0
  moves: swim 60
  dx: 6
  ml: 9
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d3
  treasure: Oil and ambergris worth 2d6 × 100 gp
  terrains: [sea]
  xp: 3420
  notes: <p>Its brow is scarred by sucker marks and stuck with the harpoons of forgotten nations. It knows very well
    what a ship is.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-tail
    name: Bite / tail
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 4d6 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 1d6
              element: acid
              requires: "@roll >= 18"
              except: [large]
          note: A natural 18 or more may swallow. End the effect if the victim is cut free.
        - name: Tail
          attack: { kind: melee }
          outcomes:
            - { amount: 3d6 }
