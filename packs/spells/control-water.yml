name: Control Water
type: spell
icon: big-wave
system:
  levels: { magician: 6, cleric: 4 }
  description: >-
    <p>The spell consumes an opal or pearl worth at least 100 gp. The caster picks one use when memorising
    it:</p><ul><li><strong>Lower water.</strong> A river, pond, small lake or the like drops to half its
    volume.</li><li><strong>Part water.</strong> A passage opens, 10 feet wide and up to 100 feet long and
    deep.</li><li><strong>Raise water.</strong> A river, pond, small lake or the like swells by half, bringing floods
    and surges.</li></ul>
  actions:
    - name: Lower water
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 1d6 }
      targets: { side: self }
      costGp: "100"
    - name: Part water
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 1d6 }
      targets: { side: self }
      costGp: "100"
    - name: Raise water
      range: { unit: feet, value: "120" }
      duration: { unit: turns, value: 1d6 }
      targets: { side: self }
      costGp: "100"
