name: Giant Scorpion
type: monster
icon: scorpion
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 4 }
  dr: 1
  mv: 40
  dx: 11
  ml: 10
  size: large
  kinds: [insect]
  alignment: N
  encountered: 1d3
  treasure: Venom worth 150 gp
  terrains: [dungeon, ruins, desert]
  xp: 300
  notes:
    <p>It is the colour of old amber, and shines faintly by starlight. The claws are only for holding you still.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: pincer-pincer-sting
    name: Pincer / pincer / sting
    type: attack
    icon: crab-claw
    system:
      actions:
        - name: Pincer
          strikes: "2"
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Pinned
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              except: [large]
          note: End the hold early if the creature dies or lets go.
        - name: Sting
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d4 }
            - { amount: 4d6, element: poison }
