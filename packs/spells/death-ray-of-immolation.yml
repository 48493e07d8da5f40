name: Death Ray of Immolation
type: spell
icon: fire-ray
system:
  levels: { pyromancer: 6 }
  description: >-
    <p>One creature bursts into flame and dies unless it makes a death save. The save is at +1 for each level or HD
    that it has above the caster's CA, and at −1 for each below.</p>
  actions:
    - range: { unit: feet, value: "60" }
      targets: { count: "1" }
      save: { category: death, bonus: "@hd-@ca" }
      tags: [deathMagic, fire]
      outcomes:
        - { type: kill }
