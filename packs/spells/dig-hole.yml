name: Dig Hole
type: spell
icon: mole
system:
  levels: { magician: 4 }
  description: >-
    <p>The caster takes on a mole's head, claws and short legs, and at once can dig 125 cubic feet of earth, sand or
    mud a round. A shallow tunnel leaves a ridge on the surface. Anyone who comes within 1 foot of the hole's edge
    falls in unless they make an avoidance save.</p>
  actions:
    - name: Dig
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
    - name: Keep footing at the edge
      range: { unit: special }
      save: { category: avoidance }
      tags: [dodge]
      spends: "0"
      note: A creature that fails falls in.
