name: Communicate with Monsters
type: spell
icon: conversation
system:
  levels: { cleric: 6 }
  description: >-
    <p>The caster can talk with a monster that has any means of communication, however crude, and with others of its
    species. They grasp the caster's meaning, but need not be willing to talk, or friendly.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: 6*@ca }
      targets: { side: self }
