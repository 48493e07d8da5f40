name: Strengthen
type: spell
icon: biceps
system:
  levels: { magician: 2, pyromancer: 3 }
  description: >-
    <p>One human gains Strength, up to 18: 2d4 for a fighter, 1d6 for a cleric or thief, 1d4 for a magician or someone
    without a class. A recipient who already has 18 gets +1 to attack rolls and +8% to extraordinary feats of Strength
    instead.</p>
  actions:
    - name: Fighter
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1", only: [human] }
      outcomes:
        - type: effect
          modifiers:
            - { stat: str, value: 2d4 }
            - { stat: str, mode: cap, value: "18" }
    - name: Cleric or thief
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1", only: [human] }
      outcomes:
        - type: effect
          modifiers:
            - { stat: str, value: 1d6 }
            - { stat: str, mode: cap, value: "18" }
    - name: Magician or commoner
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1", only: [human] }
      outcomes:
        - type: effect
          modifiers:
            - { stat: str, value: 1d4 }
            - { stat: str, mode: cap, value: "18" }
    - name: Strength already 18
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { side: allies, count: "1", only: [human] }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "1" }
      note: +8% to extraordinary feats of Strength.
