name: Giant Spider
type: monster
icon: hanging-spider
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 6 }
  mv: 30
  moves: climb 30
  dx: 14
  ml: 8
  kinds: [insect]
  encountered: 1d3
  treasure: 3d10 gp on husks in the web
  terrains: [dungeon, ruins, forest]
  xp: 120
  notes: <p>Pale as a root and broad as a cartwheel, it hangs in the vaults of fallen temples. It drops a snare first
    and comes down afterwards, in no hurry. Its venom deals 2d6 more to a victim who fails a death save.</p>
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
          save: { category: death }
          outcomes:
            - { amount: 1d6 }
            - { amount: 2d6, element: poison }
  - slug: snare
    name: Snare
    type: ability
    icon: spider-web
    system:
      description: <p>Twice a day it flings a sheet of silk 20 feet, which holds for 1d4 rounds anyone up to Medium size
        who fails an avoidance save.</p>
      uses: { max: "2", per: day }
      actions:
        - range: { unit: feet, value: "20" }
          targets: { count: "1", except: [large] }
          save: { category: avoidance }
          tags: [dodge]
          outcomes:
            - type: effect
              name: Snared
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4 }
