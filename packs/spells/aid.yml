name: Aid
type: spell
icon: health-increase
system:
  levels: { cleric: 2 }
  description: >-
    <p>One creature gains +1 on attack rolls, morale checks and saves against fear, along with 1d8 temporary hit
    points. These can take it above its maximum and are lost first; any left over vanish with the spell.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          amount: 1d8
          modifiers:
            - { stat: attack, value: "1" }
            - { stat: morale, value: "1" }
            - { stat: save, value: "1", against: [fear] }
