name: Acid Arrow
type: spell
icon: acid-blob
system:
  levels: { magician: 2 }
  description: >-
    <p>The caster shoots a conjured arrow, using an FA equal to their level, +1 to hit and any Dexterity modifier. A
    hit deals 1d4+1 damage and 2d4 more from acid.</p><p>The acid deals its 2d4 again for 1 more round at CA 4–6, for
    2 at CA 7–9 and for 3 at CA 10 or more. The referee may call for item saves for armour and clothes.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: special }
      targets: { count: "1" }
      attack: { kind: ray, fa: "@level", bonus: "1" }
      outcomes:
        - { type: damage, amount: 1d4+1 }
        - { type: damage, amount: 2d4, element: acid }
        - type: effect
          name: Burning acid
          tick: 2d4
          element: acid
          duration: { unit: rounds, value: "min(3, floor((@ca-1)/3))" }
          requires: "@ca>=4"
