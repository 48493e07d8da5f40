name: Project Image
type: spell
icon: shadow-follower
system:
  levels: { magician: 6, illusionist: 5, pyromancer: 6 }
  description: >-
    <p>A double of the caster appears and needs no concentration. Later spells may be cast from the double, at targets
    that the caster can personally see.</p><p>A touch or a hit from any weapon destroys it. Of spells, only @Link[spells/dispel-magic]{Dispel
    Magic} and @Link[spells/dispel-phantasm]{Dispel Phantasm} affect it.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: rounds, value: "6" }
      targets: { side: self }
      tags: [illusion]
