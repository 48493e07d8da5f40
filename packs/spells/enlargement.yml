name: Enlargement
type: spell
icon: growth
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>One creature or object of up to 10 cubic feet per CA level grows in size and mass: by half if organic, to
    double if not. Its magic does not grow, so a bigger potion is still one dose. An enlarged creature's total damage
    is multiplied by 1½. An unwilling creature resists with a transformation save.</p><p><strong>Reverse:
    Reduction.</strong> Within the same limit, size and mass are halved, and so is a creature's total damage.</p>
  actions:
    - name: Enlargement
      range: { unit: feet, value: 5*@ca }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1", willing: true }
      save: { category: transformation }
      outcomes:
        - { type: effect, modifiers: [{ stat: damage, mode: multiply, value: "1.5" }] }
    - name: Reduction
      reverse: true
      range: { unit: feet, value: 5*@ca }
      duration: { unit: turns, value: "1" }
      targets: { count: "1", willing: true }
      save: { category: transformation }
      outcomes:
        - { type: effect, modifiers: [{ stat: damage, mode: multiply, value: "0.5" }] }
