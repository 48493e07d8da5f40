name: Polymorph Other
type: spell
icon: frog-prince
system:
  levels: { magician: 4, necromancer: 4, witch: 4 }
  description: >-
    <p>Unless it makes a transformation save, one creature becomes another kind of creature, with at most 5 HD more
    than it had. It cannot become a particular individual. It keeps its hit points, but takes on all the new form's
    attacks, powers and instincts, and its own personality is submerged.</p> <p>Only death or
    @Link[spells/dispel-magic]{Dispel Magic} undoes the change, and being dispelled kills the victim unless it passes
    a trauma survival check.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: special }
      targets: { count: "1" }
      save: { category: transformation }
      outcomes:
        - { type: effect, conditions: [transformed] }
      note: The victim keeps its hit points and takes everything else from the new form.
