name: True Seeing
type: spell
icon: all-seeing-eye
system:
  levels: { cleric: 5, illusionist: 6 }
  description: >-
    <p>At the cost of a 500 gp diamond, the caster sees invisible things and secret doors, and sees through illusions, disguises
    of any sort, and changes of form such as polymorphing, @Link[spells/stone-shape]{Stone Shape} and @Link[spells/tree-shape]{Tree
    Shape}. The cleric's version also shows each creature's alignment as an aura.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      costGp: "500"
