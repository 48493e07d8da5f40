name: Breathe Fire
type: spell
icon: fire-breath
system:
  levels: { druid: 5, pyromancer: 5 }
  description: >-
    <p>When the caster's mouth next opens, even just to speak, out comes a jet of flame 10 feet long and 5 wide at the
    end. It deals 3d8+3 damage, halved by an avoidance save.</p><p>With lips shut the caster can move and fight but
    cannot cast. Fire still held after 1 turn burns the caster for 27 damage, with no save.</p>
  actions:
    - name: Breathe at once
      range: { unit: feet, value: "10" }
      duration: { unit: special }
      area: { shape: cone, size: "10", width: "5" }
      save: { category: avoidance, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 3d8+3, element: fire }
    - name: Hold the fire
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - type: effect
          name: Holding fire
          modifiers:
            - { stat: spellFailure, value: "100" }
        - type: effect
          name: Held too long
          afterwards: true
          duration: { unit: rounds, value: "1" }
          tick: "27"
          element: fire
      note: The caster cannot cast, and must release the fire within 1 turn.
    - name: Release held fire
      range: { unit: feet, value: "10" }
      area: { shape: cone, size: "10", width: "5" }
      save: { category: avoidance, onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 3d8+3, element: fire }
        - { type: cure, slug: breathe-fire, on: always, to: self }
      spends: "0"
