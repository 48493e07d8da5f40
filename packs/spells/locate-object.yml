name: Locate Object
type: spell
icon: radar-sweep
system:
  levels: { magician: 2, cleric: 3, witch: 2 }
  description: >-
    <p>The caster names an object and, if it is in range, senses its direction but not its distance. The caster must
    know its look, size and feel well; another's description will not do.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
