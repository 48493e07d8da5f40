name: Burning Hands
type: spell
icon: glowing-hands
system:
  levels: { magician: 1, pyromancer: 1 }
  description: >-
    <p>Flames fan from the caster's fingers in a flat 120° arc, dealing 2 damage per CA level with no save. Cloth,
    paper, dry wood and the like will probably catch fire.</p>
  actions:
    - range: { unit: feet, value: "5" }
      area: { shape: cone, size: "5", width: "17" }
      outcomes:
        - { type: damage, amount: 2*@ca, element: fire }
      note: The flames cover a 120° arc in front of the caster.
