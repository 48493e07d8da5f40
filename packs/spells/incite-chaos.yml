name: Incite Chaos
type: spell
icon: uncertainty
system:
  levels: { illusionist: 5 }
  description: >-
    <p>Confuses 2d6 creatures, friend or foe, in a circle 50 ft across. Those of 2 HD or less have no save. Others
    make a sorcery save at −4, and again each round unless they have wandered off; one who shakes it off may need a
    round to recover. Leaving the area is no escape. Roll for each victim at the start of each round:</p>
    <table><thead><tr><th>1d10</th><th>Behaviour</th></tr></thead><tbody><tr><td>1</td><td>Wanders off for 1
    turn</td></tr><tr><td>2–6</td><td>Does nothing</td></tr><tr><td>7–9</td><td>Attacks the nearest
    creature</td></tr><tr><td>10</td><td>Attacks the caster</td></tr></tbody></table>
  actions:
    - name: Incite Chaos
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "25" }
      targets: { count: 2d6 }
      save: { bonus: "-4", requires: "@hd>=3" }
      table:
        dice: 1d10
        results:
          - { upTo: 1, text: Wanders off for 1 turn }
          - { upTo: 6, text: Does nothing }
          - { upTo: 9, text: Attacks the nearest creature }
          - { upTo: 10, text: Attacks the caster }
      tags: [willpower]
      outcomes:
        - { type: effect, conditions: [confusion] }
    - name: Victims' next round
      range: { unit: special }
      save: { onSave: other, bonus: "-4", requires: "@hd>=3" }
      table:
        dice: 1d10
        results:
          - { upTo: 1, text: Wanders off for 1 turn }
          - { upTo: 6, text: Does nothing }
          - { upTo: 9, text: Attacks the nearest creature }
          - { upTo: 10, text: Attacks the caster }
      tags: [willpower]
      outcomes:
        - { type: cure, slug: incite-chaos, on: save }
      spends: "0"
      note: Leave out victims who have wandered off.
