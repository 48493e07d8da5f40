name: Dispel Magic
type: spell
icon: magic-palm
system:
  levels: { magician: 3, cleric: 3, druid: 4, illusionist: 4, necromancer: 3, pyromancer: 3, witch: 3 }
  description: >-
    <p>Spells and their effects end throughout a 20-foot cube. Magic items keep their power, though effects that they
    have produced can be undone. A true illusionist's illusions and phantasms are immune; those of other casters are
    not.</p><p>Against the work of a caster with a higher CA, the spell fails 1 time in 20 for each level of
    difference.</p>
  actions:
    - range: { unit: feet, value: "120" }
      area: { shape: square, size: "20" }
      outcomes:
        - { type: cure, slug: "*", amount: "@ca+1d20-1" }
      note: A spell on a place is kept on its caster’s sheet; the referee ends it there.
