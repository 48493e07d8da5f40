name: Death Masque
type: spell
icon: skull-mask
system:
  levels: { necromancer: 3 }
  description: >-
    <p>Over 2 turns, with pincers and a knife or razor, the caster takes the face of a human or humanoid dead for at
    most an hour and grafts it onto a willing wearer, who may be the caster. The likeness is perfect, though
    @Link[spells/true-seeing]{True Seeing} sees through it and @Link[spells/dispel-magic]{Dispel Magic} ends
    it.</p><p>When time runs out the face rots off, dealing 1d6 damage.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: days, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect }
        - type: effect
          name: The masque rots
          afterwards: true
          duration: { unit: rounds, value: "1" }
          tick: 1d6
      castingTime: 2 turns
