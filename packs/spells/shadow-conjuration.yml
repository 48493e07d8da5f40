name: Shadow Conjuration
type: spell
icon: two-shadows
system:
  levels: { illusionist: 5, necromancer: 5, witch: 5 }
  description: >-
    <p>1d4 shadows, bodiless things of negative energy that crave life, attack or defend at the caster's order until they
    are destroyed or the spell ends.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: 1+@ca }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: 1d4, name: Shadow, slug: shadow }
