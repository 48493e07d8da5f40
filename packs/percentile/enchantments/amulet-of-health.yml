name: Amulet of Health
type: percentileGear
icon: gem-pendant
system:
  enchantment: { kind: other, pow: 10 }
  description: >-
    <p>Use it to set its POW against the potency of a poison or disease; success leaves the wearer untouched. The POW of 10 is only a placeholder.</p>
