name: Imbue with Spell Ability
type: spell
icon: transfuse
system:
  levels: { cleric: 4 }
  description: >-
    <p>The caster passes memorised spells to a willing creature with Wisdom 9 or more: at most two of level 1 and one
    of level 2. The recipient keeps each until choosing to cast it, and casts it as the caster would. Until then, the
    caster cannot refill the slot that it came from.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect }
      note: The recipient needs Wisdom 9. The caster's slots stay empty until the lent spells are cast.
