name: Zombie Visage
type: spell
icon: shambling-zombie
system:
  levels: { necromancer: 2 }
  description: >-
    <p>By illusion the caster's face and hands look like a zombie's, with the stench and aura to match. An ordinary animal
    that sees this must check morale at −2 or bolt for 1d4 rounds.</p><p>@Link[spells/dispel-magic]{Dispel Magic}, @Link[spells/dispel-phantasm]{Dispel
    Phantasm} or a successful turning against Undead Type 2 ends it.</p>
  actions:
    - name: Zombie Visage
      range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      tags: [illusion]
      outcomes:
        - { type: effect }
      note: Ordinary animals check morale at −2.
    - name: Animal fails morale
      range: { unit: special }
      duration: { unit: rounds, value: 1d4 }
      targets: { only: [animal] }
      tags: [illusion, fear]
      outcomes:
        - { type: effect, conditions: [fear] }
      spends: "0"
