name: Sense Magic
type: ability
icon: sniffing-dog
system:
  description: <p>If you stop to sniff for sorcery, you notice it nearby 4 times in 12. You may not learn its source, and small enchantments mostly escape you.</p>
  actions:
    - range: { unit: self }
      check: { dice: 1d12, chance: "4", secret: true }
