name: Hallucinatory Terrain
type: spell
icon: hills
system:
  levels: { magician: 4, druid: 4, illusionist: 3, witch: 4 }
  description: >-
    <p>Disguises the land in a cube of up to 5 ft a side per CA as another kind of terrain. The illusion ends when an
    intelligent creature touches it, or under @Link[spells/dispel-magic]{Dispel Magic} or
    @Link[spells/dispel-phantasm]{Dispel Phantasm}.</p>
  actions:
    - range: { unit: feet, value: "300" }
      duration: { unit: permanent }
      area: { shape: square, size: 5*@ca }
      targets: { side: self }
      tags: [illusion]
