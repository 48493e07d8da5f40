name: Floating Disc
type: spell
icon: metal-disc
system:
  levels: { magician: 1 }
  description: >-
    <p>A level disc as big as a shield hovers at waist height, keeping pace 6–10 ft behind the caster. It carries up
    to 500 lb and sinks to the ground under more. Its load drops when the spell ends.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: hours, value: "1" }
      targets: { side: self }
