name: Controlled Fall
type: ability
icon: falling
system:
  description: <p>While a wall or other firm surface stays within 5 feet, you can drop 10 feet for each of your levels unhurt. Every 10 feet beyond that deals the usual 1d6.</p>
  modifiers:
    - { stat: safeFall, value: 10*@level }
  actions:
    - name: Fall 20 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 2 - @level))d6" }
    - name: Fall 30 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 3 - @level))d6" }
    - name: Fall 40 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 4 - @level))d6" }
    - name: Fall 50 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 5 - @level))d6" }
    - name: Fall 60 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 6 - @level))d6" }
    - name: Fall 80 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 8 - @level))d6" }
    - name: Fall 100 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 10 - @level))d6" }
    - name: Fall 150 feet
      range: { unit: self }
      outcomes:
        - { type: damage, amount: "(max(0, 15 - @level))d6" }
