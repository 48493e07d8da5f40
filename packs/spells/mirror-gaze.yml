name: Mirror Gaze
type: spell
icon: shield-reflect
system:
  levels: { illusionist: 1 }
  description: >-
    <p>A round mirror hangs before the caster and turns back gaze attacks, such as those of a basilisk, gorgon or
    vampire. The gazer must make the usual save against its own gaze (sorcery or transformation) or suffer it. From CA
    5 the caster may have mirrored eyes instead, which is less obvious.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [gaze] }
      note: A gazer must save against its own gaze.
