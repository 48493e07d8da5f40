name: Anti-Magic Field
type: spell
icon: magic-shield
system:
  levels: { magician: 6, witch: 5 }
  description: >-
    <p>A shell with a radius of 1 foot per CA level surrounds the caster. No spell crosses it in either direction, nor
    does the magic of a ring, staff, wand or the like.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "12" }
      area: { shape: radius, size: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: effect, modifiers: [{ stat: immune, against: [spell] }] }
      note: No spell or device effect crosses the shell, inwards or outwards; others inside are sheltered too.
