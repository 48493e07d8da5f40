name: Shield
type: spell
icon: energy-shield
system:
  levels: { magician: 1 }
  description: >-
    <p>A barrier gives the caster AC 3 and DR 2 against missiles, and AC 5 and DR 1 in melee. It also stops a @Link[spells/magic-missile]{Magic
    Missile} or @Link[spells/flaming-missile]{Flaming Missile}, but is used up in doing so.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "2" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: ac, mode: set, value: "3", against: [missile] }
            - { stat: ac, mode: set, value: "5", against: [melee] }
            - { stat: dr, mode: set, value: "2", against: [missile] }
            - { stat: dr, mode: set, value: "1", against: [melee] }
            - { stat: immune, against: [magicMissile] }
          endsAfter: { unit: hits, amount: "1", when: [magicMissile] }
