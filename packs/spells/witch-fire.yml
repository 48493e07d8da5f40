name: Witch Fire
type: spell
icon: spark-spirit
system:
  levels: { witch: 3 }
  description: >-
    <p>One glowing ball per CA, in any colours, follows the caster. Each can be sent at will to outline one Medium or
    two Small creatures, like @Link[spells/faerie-fire]{Færie Fire}; the referee decides how many a larger one takes,
    perhaps two to four for a giant. Attacks on an outlined creature are at +1.</p>
  actions:
    - name: Kindle
      range: { unit: feet, value: "90" }
      duration: { unit: turns, value: "6" }
      targets: { count: 2*@ca }
      outcomes:
        - type: effect
          name: Outlined
          modifiers:
            - { stat: attackers, value: "1" }
        - { type: effect, to: self, "on": always }
      note: One ball per CA; each covers one Medium or two Small creatures.
    - name: Send a ball
      range: { unit: feet, value: "90" }
      duration: { unit: turns, value: "6" }
      targets: { count: "2" }
      outcomes:
        - type: effect
          name: Outlined
          modifiers:
            - { stat: attackers, value: "1" }
      spends: "0"
      note: One Medium or two Small creatures, until the spell ends.
