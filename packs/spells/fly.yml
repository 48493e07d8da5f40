name: Fly
type: spell
icon: feathered-wing
system:
  levels: { magician: 3 }
  description: >-
    <p>The caster or an ally flies in any direction at MV 60 (40 if encumbered, 20 if heavily encumbered). The flyer
    can hover, fight in the air, and cast spells while hovering.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: 6+@ca }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          conditions: [fly]
          modifiers:
            - { stat: mv, mode: set, value: "60", when: [unencumbered] }
      note: Flies at MV 40 if encumbered, or 20 if heavily encumbered.
