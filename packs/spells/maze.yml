name: Maze
type: spell
icon: maze
system:
  levels: { illusionist: 5 }
  description: >-
    <p>One creature is trapped in a labyrinth outside the world, with no save, for a time that depends on its
    Intelligence. For a monster, the referee picks a band or rolls 3d6.</p>
    <table><thead><tr><th>Intelligence</th><th>Time</th></tr></thead><tbody><tr><td>3–5 (animal or
    semi-intelligent)</td><td>1d4 turns</td></tr><tr><td>6–8 (low)</td><td>1 turn</td></tr><tr><td>9–12
    (average)</td><td>1d8 minutes</td></tr><tr><td>13–16 (above average)</td><td>1d6 minutes</td></tr><tr><td>17–18
    (high)</td><td>1d4 minutes</td></tr></tbody></table>
  actions:
    - name: Intelligence 9–12
      range: { unit: feet, value: "60" }
      duration: { unit: minutes, value: 1d8 }
      targets: { count: "1" }
      outcomes:
        - type: effect
          name: Lost in the maze
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
            - { stat: immune, against: [mundane, magical] }
      note: The victim is absent until the effect ends.
    - name: Intelligence 3–5
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: 1d4 }
      targets: { count: "1" }
      outcomes:
        - type: effect
          name: Lost in the maze
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
            - { stat: immune, against: [mundane, magical] }
      note: The victim is absent until the effect ends.
    - name: Intelligence 6–8
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "1" }
      targets: { count: "1" }
      outcomes:
        - type: effect
          name: Lost in the maze
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
            - { stat: immune, against: [mundane, magical] }
      note: The victim is absent until the effect ends.
    - name: Intelligence 13–16
      range: { unit: feet, value: "60" }
      duration: { unit: minutes, value: 1d6 }
      targets: { count: "1" }
      outcomes:
        - type: effect
          name: Lost in the maze
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
            - { stat: immune, against: [mundane, magical] }
      note: The victim is absent until the effect ends.
    - name: Intelligence 17–18
      range: { unit: feet, value: "60" }
      duration: { unit: minutes, value: 1d4 }
      targets: { count: "1" }
      outcomes:
        - type: effect
          name: Lost in the maze
          modifiers:
            - { stat: mv, mode: cap, value: "0" }
            - { stat: immune, against: [mundane, magical] }
      note: The victim is absent until the effect ends.
