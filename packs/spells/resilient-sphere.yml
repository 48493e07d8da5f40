name: Resilient Sphere
type: spell
icon: bubble-field
system:
  levels: { magician: 4, pyromancer: 4 }
  description: >-
    <p>One Small or Medium creature that fails a sorcery save is shut in a globe of force. It can breathe, but its struggles
    only rock the globe, which people outside can roll.</p><p>No physical force harms the globe. @Link[spells/dispel-magic]{Dispel
    Magic}, @Link[spells/disintegrate]{Disintegrate} or an item with a like power destroys it.</p>
  actions:
    - range: { unit: feet, value: "20" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1", except: [large] }
      save: { category: sorcery }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [blow] }
          conditions: [restrain]
      note: The captive cannot reach anything outside the sphere.
