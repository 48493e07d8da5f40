name: Disintegrate
type: spell
icon: disintegrate
system:
  levels: { magician: 6, necromancer: 6, pyromancer: 6, witch: 6 }
  description: >-
    <p>One creature, or one non-magical object up to a 10-foot cube, crumbles to dust. A creature resists with a death
    save, and an object with a Class 5 item save.</p>
  actions:
    - range: { unit: feet, value: "60" }
      targets: { count: "1" }
      save: { category: death }
      outcomes:
        - { type: kill }
      note: An object makes a Class 5 item save instead.
