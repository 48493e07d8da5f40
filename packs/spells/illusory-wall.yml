name: Illusory Wall
type: spell
icon: brick-wall
system:
  levels: { illusionist: 4 }
  description: >-
    <p>For at least 300 gp in gold or gems, the caster makes a convincing false wall, floor, ceiling or other surface
    of stone, brick, wood or the like, up to 1 × 10 × 10 ft. Only a careful search shows the trick. Things pass
    through without ending it; only @Link[spells/dispel-phantasm]{Dispel Phantasm} does that.</p>
  actions:
    - range: { unit: feet, value: "90" }
      duration: { unit: permanent }
      area: { shape: line, size: "10", width: "1" }
      targets: { side: self }
      tags: [illusion]
      costGp: "300"
