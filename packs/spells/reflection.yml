name: Reflection
type: spell
icon: mirror-mirror
system:
  levels: { illusionist: 1, witch: 1 }
  description: >-
    <p>A motionless picture, as sharp or as hazy as the caster likes, shows in a reflective surface.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: hours, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
