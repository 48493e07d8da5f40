name: Find Traps
type: spell
icon: wolf-trap
system:
  levels: { cleric: 2, druid: 2, witch: 2 }
  description: >-
    <p>Reveals the presence of traps, magical or not, in a path 30 ft long and 10 ft wide. The caster has to keep
    concentrating with hands held out, and can go no faster than a walk.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: ceil(@ca/2) }
      area: { shape: line, size: "30", width: "10" }
      targets: { side: self }
