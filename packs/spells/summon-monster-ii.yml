name: Summon Monster II
type: spell
icon: orc-head
system:
  levels: { magician: 4 }
  description: >-
    <p>1d2 monsters of 2 HD, picked or rolled by the referee, turn up 1 round after the casting. They fight as the caster
    directs, or do simple jobs if there is no enemy. When their time is up they vanish, living or dead.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 1, text: Giant Ant }
          - { upTo: 2, text: Giant Bat }
          - { upTo: 3, text: Giant Wasp }
          - { upTo: 4, text: Lizard-Man }
          - { upTo: 5, text: Troglodyte }
          - { upTo: 6, text: Ape-Man }
      outcomes:
        - { type: summon, name: Giant Ant, slug: giant-ant, amount: 1d2, delay: "1", requires: "@roll=1" }
        - { type: summon, name: Giant Bat, slug: giant-bat, amount: 1d2, delay: "1", requires: "@roll=2" }
        - { type: summon, name: Giant Wasp, slug: giant-wasp, amount: 1d2, delay: "1", requires: "@roll=3" }
        - { type: summon, name: Lizard-Man, slug: lizard-man, amount: 1d2, delay: "1", requires: "@roll=4" }
        - { type: summon, name: Troglodyte, slug: troglodyte, amount: 1d2, delay: "1", requires: "@roll=5" }
        - { type: summon, name: Ape-Man, slug: ape-man, amount: 1d2, delay: "1", requires: "@roll=6" }
      note: The referee may put other monsters of the same Hit Dice in their place.
