name: Summoned Chest
type: percentileGear
icon: locked-chest
system:
  enchantment: { kind: other, pow: 10 }
  description: >-
    <p>Its key calls it out of nowhere. The referee chooses what multiple of its POW it holds, in SIZ. The POW of 10 is only a placeholder.</p>
