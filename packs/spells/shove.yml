name: Shove
type: spell
icon: strong
system:
  levels: { magician: 1 }
  description: >-
    <p>An unseen force of 10 pounds per CA pushes a creature or object back 5 + CA feet. A creature resists with a sorcery
    save; an object has none, but may be too heavy.</p><p>As a guide, 20–30 pounds moves a Small creature, 40–60 a Medium
    one and 70 or more a Large one. Something as huge as a mammoth is unlikely to budge.</p>
  actions:
    - range: { unit: feet, value: "50" }
      targets: { count: "1" }
      save: { category: sorcery }
      note: Pushes 5 + CA feet with 10 pounds of force per CA.
