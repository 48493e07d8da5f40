name: Spike Growth
type: spell
icon: spiky-field
system:
  levels: { cleric: 4, druid: 3 }
  description: >-
    <p>Hidden spikes sprout in moderately thick or thicker vegetation, over one 10-foot square per CA. Each 10 feet crossed
    deals 1d4 damage unless an avoidance save succeeds.</p><p>Only @Link[spells/detect-snares-and-pits]{Detect Snares
    and Pits}, @Link[spells/find-traps]{Find Traps} or @Link[spells/true-seeing]{True Seeing} shows them beforehand. The
    caster may end the spell at will.</p>
  actions:
    - name: Grow spikes
      range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "@ca" }
      area: { shape: line, size: 10*@ca, width: "10" }
    - name: Cross 10 feet
      range: { unit: special }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 1d4 }
      spends: "0"
