name: Spectral Hand
type: spell
icon: glowing-hands
system:
  levels: { necromancer: 2 }
  description: >-
    <p>A yellowish, see-through hand hovers by the caster, ready to carry one later touch spell as a ranged attack at
    +2. It vanishes once it has delivered the spell.</p><p>It has AC 7 and 4 hit points, and only spells and magical weapons
    harm it. @Link[spells/dispel-magic]{Dispel Magic} ends it.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
      outcomes:
        - type: effect
          name: Touch at a distance
          modifiers:
            - { stat: attack, value: "2", when: [spell, melee] }
        - { type: summon, amount: "1", name: Spectral Hand, slug: spectral-hand }
      note: The next touch spell reaches 30 feet as a ranged attack. The hand vanishes when it hits.
