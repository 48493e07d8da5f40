name: Summon Monster III
type: spell
icon: horned-reptile
system:
  levels: { magician: 5 }
  description: >-
    <p>1d2 monsters of 3 HD, picked or rolled by the referee, turn up 1 round after the casting. They fight as the caster
    directs, or do simple jobs if there is no enemy. When their time is up they vanish, living or dead.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 1, text: Giant Beetle }
          - { upTo: 2, text: Giant Spider }
          - { upTo: 3, text: Giant Toad }
          - { upTo: 4, text: Harpy }
          - { upTo: 5, text: Crab-Man }
          - { upTo: 6, text: Dire Wolf }
      outcomes:
        - { type: summon, name: Giant Beetle, slug: giant-beetle, amount: 1d2, delay: "1", requires: "@roll=1" }
        - { type: summon, name: Giant Spider, slug: giant-spider, amount: 1d2, delay: "1", requires: "@roll=2" }
        - { type: summon, name: Giant Toad, slug: giant-toad, amount: 1d2, delay: "1", requires: "@roll=3" }
        - { type: summon, name: Harpy, slug: harpy, amount: 1d2, delay: "1", requires: "@roll=4" }
        - { type: summon, name: Crab-Man, slug: crab-man, amount: 1d2, delay: "1", requires: "@roll=5" }
        - { type: summon, name: Dire Wolf, slug: dire-wolf, amount: 1d2, delay: "1", requires: "@roll=6" }
      note: The referee may put other monsters of the same Hit Dice in their place.
