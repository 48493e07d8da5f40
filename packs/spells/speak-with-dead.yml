name: Speak with Dead
type: spell
icon: dead-head
system:
  levels: { cleric: 3, necromancer: 2, witch: 3 }
  description: >-
    <p>The remains of a human or humanoid, of which at least the skull is left, answer three plain, single questions in
    a language shared with the caster. The referee decides how, and how honestly. Each corpse can be questioned only once,
    and the undead not at all.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: special }
      targets: { side: self }
