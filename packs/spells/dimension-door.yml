name: Dimension Door
type: spell
icon: magic-portal
system:
  levels: { magician: 4, necromancer: 4, pyromancer: 4 }
  description: >-
    <p>The caster, or one other creature, is moved instantly to a spot up to 360 feet away. An unknown spot may be
    named by distance and direction. Nothing happens if the spot is solid or lacks safe, firm footing. An unwilling
    creature resists with a sorcery save.</p>
  actions:
    - range: { unit: feet, value: "10" }
      targets: { side: allies, count: "1", willing: true }
      save: { category: sorcery }
