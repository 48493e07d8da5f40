name: Suggestion
type: spell
icon: convince
system:
  levels: { magician: 3, illusionist: 3 }
  description: >-
    <p>One creature that shares a language with the caster must make a sorcery save or act on a spoken proposal. This
    ought to be simple, a sentence or two, though the victim may attempt something more involved while the spell lasts.
    A plainly self-destructive proposal breaks the spell on 5 in 6.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: hours, value: "24" }
      targets: { count: "1" }
      save: { category: sorcery }
      tags: [willpower, charm]
      outcomes:
        - { type: effect, conditions: [charm] }
      note: A plainly self-destructive suggestion breaks the spell on 5 in 6.
