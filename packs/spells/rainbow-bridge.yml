name: Rainbow Bridge
type: spell
icon: arch-bridge
system:
  levels: { illusionist: 3 }
  description: >-
    <p>An arch of coloured mist spans a gap of up to 10 feet per CA. It is 10 feet wide and half as high as it is long.
    It bears anyone who walks, but a runner drops through.</p><p>The caster cannot dismiss it early. @Link[spells/dispel-magic]{Dispel
    Magic} or @Link[spells/dispel-phantasm]{Dispel Phantasm} removes it.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
