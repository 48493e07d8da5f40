name: Summon Monster IV
type: spell
icon: ogre
system:
  levels: { magician: 6 }
  description: >-
    <p>1d2 monsters of 4 HD, picked or rolled by the referee, turn up 1 round after the casting. They fight as the caster
    directs, or do simple jobs if there is no enemy. When their time is up they vanish, living or dead.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 1, text: Gargoyle }
          - { upTo: 2, text: Hell Hound }
          - { upTo: 3, text: Albino Ape }
          - { upTo: 4, text: Night-Gaunt }
          - { upTo: 5, text: Crocodile }
          - { upTo: 6, text: Python }
      outcomes:
        - { type: summon, name: Gargoyle, slug: gargoyle, amount: 1d2, delay: "1", requires: "@roll=1" }
        - { type: summon, name: Hell Hound, slug: hell-hound, amount: 1d2, delay: "1", requires: "@roll=2" }
        - { type: summon, name: Albino Ape, slug: albino-ape, amount: 1d2, delay: "1", requires: "@roll=3" }
        - { type: summon, name: Night-Gaunt, slug: night-gaunt, amount: 1d2, delay: "1", requires: "@roll=4" }
        - { type: summon, name: Crocodile, slug: crocodile, amount: 1d2, delay: "1", requires: "@roll=5" }
        - { type: summon, name: Python, slug: python, amount: 1d2, delay: "1", requires: "@roll=6" }
      note: The referee may put other monsters of the same Hit Dice in their place.
