name: Mending
type: spell
icon: sewing-needle
system:
  levels: { magician: 1, illusionist: 1, witch: 1 }
  description: >-
    <p>Repairs a small break or tear, such as a snapped chain link or dagger, a smashed bottle, a cut rope, or ripped
    cloth or leather. It does not work on magical devices.</p>
  actions:
    - range: { unit: feet, value: "30" }
      targets: { side: self }
