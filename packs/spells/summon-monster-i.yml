name: Summon Monster I
type: spell
icon: goblin-head
system:
  levels: { magician: 3 }
  description: >-
    <p>1d3 monsters of 1 HD, picked or rolled by the referee, turn up 1 round after the casting. They fight as the caster
    directs, or do simple jobs if there is no enemy. When their time is up they vanish, living or dead.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 1, text: Orc }
          - { upTo: 2, text: Giant Ferret }
          - { upTo: 3, text: Giant Tick }
          - { upTo: 4, text: Lantern Beetle }
          - { upTo: 5, text: Snow Baboon }
          - { upTo: 6, text: Skeleton }
      outcomes:
        - { type: summon, name: Orc, slug: orc, amount: 1d3, delay: "1", requires: "@roll=1" }
        - { type: summon, name: Giant Ferret, slug: giant-ferret, amount: 1d3, delay: "1", requires: "@roll=2" }
        - { type: summon, name: Giant Tick, slug: giant-tick, amount: 1d3, delay: "1", requires: "@roll=3" }
        - { type: summon, name: Lantern Beetle, slug: lantern-beetle, amount: 1d3, delay: "1", requires: "@roll=4" }
        - { type: summon, name: Snow Baboon, slug: snow-baboon, amount: 1d3, delay: "1", requires: "@roll=5" }
        - { type: summon, name: Skeleton, slug: skeleton, amount: 1d3, delay: "1", requires: "@roll=6" }
      note: The referee may put other monsters of the same Hit Dice in their place.
