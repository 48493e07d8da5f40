name: Detect Invisibility
type: spell
icon: all-seeing-eye
system:
  levels: { magician: 2, illusionist: 1, witch: 2 }
  description: >-
    <p>The caster notices every invisible creature or object in range, and anyone using the hide ability. The caster
    may move while using it, but may not run, fight or do anything as demanding.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
