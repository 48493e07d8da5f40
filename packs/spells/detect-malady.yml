name: Detect Malady
type: spell
icon: medical-thermometer
system:
  levels: { cleric: 1, witch: 1 }
  description: >-
    <p>A touch tells the caster whether a creature suffers from a curse, a disease or a poison, and which of the
    three, but nothing more exact.</p>
  actions:
    - range: { unit: touch }
      targets: { side: allies, count: "1" }
