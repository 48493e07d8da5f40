name: Ice Storm
type: spell
icon: snowing
system:
  levels: { magician: 4 }
  description: >-
    <p>The caster chooses one form:</p> <ul><li><strong>Hail:</strong> 3d10 damage to everyone in a 30 ft square, with
    no save. The blows are blunt, so protection from cold is no help.</li><li><strong>Sleet:</strong> those in a 90 ft
    square are snow-blind and move at half speed. Anyone who runs there must make an avoidance save or fall.</li></ul>
  actions:
    - name: Hail
      range: { unit: feet, value: "120" }
      area: { shape: square, size: "30" }
      outcomes:
        - { type: damage, amount: 3d10 }
    - name: Sleet
      range: { unit: feet, value: "120" }
      area: { shape: square, size: "90" }
      outcomes:
        - type: effect
          conditions: [blind]
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
            - { stat: mv, mode: multiply, value: "0.5" }
          duration: { unit: rounds, value: "1" }
      note: The rules give the sleet no duration, so the effect lasts 1 round unless the referee extends it.
    - name: Run through the sleet
      range: { unit: feet, value: "120" }
      save: { category: avoidance }
      tags: [dodge]
      outcomes:
        - { type: effect, conditions: [prone], name: Slipped, duration: { unit: rounds, value: "1" } }
      spends: "0"
