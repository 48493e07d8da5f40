name: Death
type: spell
icon: grim-reaper
system:
  levels: { magician: 6, necromancer: 5 }
  description: >-
    <p>In a 60-foot square, 2d8 living creatures of less than 7 HD are struck, those with the fewest HD first. Each
    makes a death save, dying on a failure and taking 3d6 damage on a success.</p>
  actions:
    - range: { unit: feet, value: "240" }
      area: { shape: square, size: "60" }
      targets: { count: 2d8, weakestFirst: true, only: [living], requires: "@hd<7" }
      save: { category: death, onSave: other }
      tags: [deathMagic]
      outcomes:
        - { type: kill }
        - { type: damage, amount: 3d6, on: save }
