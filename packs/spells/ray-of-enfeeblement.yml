name: Ray of Enfeeblement
type: spell
icon: ringed-beam
system:
  levels: { magician: 2, necromancer: 2, pyromancer: 2, witch: 2 }
  description: >-
    <p>A silver flash, needing no attack roll, takes 4 Strength from one creature unless it makes a sorcery save.</p><p>A
    monster's damage dice shrink one step instead (d12, d10, d8, d6, d4, d3, d2, 1), and its damage bonus shrinks in proportion:
    1d8+2 becomes 1d6+1.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - type: effect
          modifiers:
            - { stat: str, value: "-4" }
      note: A monster's damage dice drop one size, and its damage bonus in proportion.
