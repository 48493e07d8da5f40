name: Dispel Phantasm
type: spell
icon: cracked-mask
system:
  levels: { illusionist: 3 }
  description: >-
    <p>An illusion or phantasm ends, without fail unless an illusionist made it. Against an illusionist of higher CA,
    the spell fails 1 time in 20 for each level of difference.</p>
  actions:
    - range: { unit: feet, value: "120" }
      tags: [illusion]
      outcomes:
        - { type: cure, slug: "*", amount: "@ca+1d20-1" }
      note: Ends only illusions; the CA matters only against an illusionist’s. Target the creature that bears or keeps them.
