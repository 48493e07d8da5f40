name: Cone of Cold
type: spell
icon: ice-spell-cast
system:
  levels: { magician: 5, necromancer: 5 }
  description: >-
    <p>Bitter cold fills a cone 30 feet long and 10 wide at the end. It deals 1d4+1 damage per CA level, halved by a
    sorcery save.</p>
  actions:
    - range: { unit: self }
      area: { shape: cone, size: "30", width: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d4+@ca, element: cold }
