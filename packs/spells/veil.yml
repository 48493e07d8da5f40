name: Veil
type: spell
icon: duality-mask
system:
  levels: { illusionist: 6 }
  description: >-
    <p>The caster and willing companions within 40 feet look like any creatures or objects that the caster knows well:
    barrels, bushes, dogs or orcs, for instance. A uniform can be imitated, but a particular face cannot.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "40" }
      targets: { side: allies }
      tags: [illusion]
      outcomes:
        - { type: effect, name: Veiled }
