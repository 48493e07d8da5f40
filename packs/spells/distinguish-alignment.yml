name: Distinguish Alignment
type: spell
icon: aura
system:
  levels: { cleric: 2 }
  description: >-
    <p>Standing still, the caster learns the exact alignment of one creature in range for each round spent staring at
    it, so of six at most. There is no save, and a careful caster may go unnoticed.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
