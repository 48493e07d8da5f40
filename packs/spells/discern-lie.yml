name: Discern Lie
type: spell
icon: lips
system:
  levels: { cleric: 4 }
  description: >-
    <p>With a pinch of gold dust worth 1 gp, which can be handled out of sight so that nobody notices the casting, the
    caster senses whether those in range speak the truth. The greater the lie, the stronger the
    feeling.</p><p><strong>Reverse: Indiscernible Lie.</strong> The caster or a willing subject can exaggerate or lie
    outright and sound plausible, even to Discern Lie.</p>
  actions:
    - name: Discern Lie
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
      costGp: "1"
    - name: Indiscernible Lie
      reverse: true
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "6" }
      targets: { side: allies, count: "1" }
      costGp: "1"
