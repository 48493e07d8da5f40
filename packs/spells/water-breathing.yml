name: Water Breathing
type: spell
icon: bubbles
system:
  levels: { magician: 3, druid: 3 }
  description: >-
    <p>One creature breathes water, fresh or salt, as if it were air. The usual rules for fighting underwater still apply.</p><p><strong>Air
    Breathing</strong> (reverse) lets one creature of the water live in air.</p>
  actions:
    - name: Water Breathing
      range: { unit: feet, value: "30" }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
    - name: Air Breathing
      reverse: true
      range: { unit: feet, value: "30" }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
