name: Magic Vestment
type: spell
icon: chain-mail
system:
  levels: { cleric: 3 }
  description: >-
    <p>One creature wears translucent, weightless chain mail, giving AC 5 and DR 1. It rattles with every movement. It
    does not add to other armour, but a shield and other magical protection still count.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: 1+@ca }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: ac, mode: set, value: "5" }
            - { stat: dr, mode: set, value: "1" }
