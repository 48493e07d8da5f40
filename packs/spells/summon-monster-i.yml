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
      outcomes:
        - { type: summon, amount: 1d3, name: Monster of 1 HD, delay: "1" }
