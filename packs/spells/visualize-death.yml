name: Visualize Death
type: spell
icon: skull-crossed-bones
system:
  levels: { necromancer: 2 }
  description: >-
    <p>Holding a creature's remains, the caster falls into a trance and watches its final 10 minutes through its eyes,
    in real time. For 1d6 turns afterwards the drained caster moves at half speed and can neither fight nor cast.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: self }
      outcomes:
        - { type: effect, name: Trance }
        - type: effect
          name: Shaken
          afterwards: true
          duration: { unit: turns, value: 1d6 }
          modifiers:
            - { stat: mv, mode: multiply, value: "0.5" }
            - { stat: spellFailure, value: "100" }
          conditions: [exhaustion]
      note: The caster cannot fight while shaken.
