name: Sepia Snake Sigil
type: spell
icon: snake-spiral
system:
  levels: { magician: 3, necromancer: 3, witch: 3 }
  description: >-
    <p>Snake scales and 100 gp of powdered amber make a sigil. It is either traced in the air at a target, or written on an object,
    book or scroll to await whoever touches or studies it. A brown serpent of force then attacks the nearest victim once,
    with FA equal to the caster's CA, and vanishes if it misses.</p><p>A hit, with no save, fixes the victim in an amber
    field that nothing can enter. The captive knows nothing and neither ages, sleeps nor hungers. Only the caster's will,
    the caster's death or @Link[spells/dispel-magic]{Dispel Magic} releases it.</p>
  actions:
    - name: Trace in the air
      range: { unit: feet, value: "10" }
      duration: { unit: special }
      targets: { count: "1" }
      attack: { kind: touch, fa: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [mundane, magical] }
          conditions: [unconscious, restrain]
      costGp: "100"
      note: Ends when the caster wills it or dies, or by Dispel Magic.
    - name: Inscribe
      range: { unit: feet, value: "10" }
      duration: { unit: special }
      targets: { side: self }
      costGp: "100"
    - name: Inscription strikes
      range: { unit: special }
      duration: { unit: special }
      targets: { count: "1" }
      attack: { kind: touch, fa: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [mundane, magical] }
          conditions: [unconscious, restrain]
      spends: "0"
      note: Ends when the caster wills it or dies, or by Dispel Magic.
