name: Heal
type: spell
icon: healing
system:
  levels: { cleric: 6 }
  description: >-
    <p>Restores all but 1d4 of a creature's lost hit points, and cures ailments such as blindness, deafness, disease
    and illness of the mind, @Link[spells/feeblemind]{Feeblemind} included.</p> <p><strong>Reverse (Harm):</strong> a
    touch leaves the victim with only 1d4 hit points and inflicts disease, blindness or deafness, as the caster
    chooses. There is no save.</p>
  actions:
    - name: Heal
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "max(0, @lost-1d4)" }
        - { type: cure, conditions: [blind, deaf, disease, madness, feeblemind] }
        - { type: cure, slug: mind-blank }
        - { type: cure, slug: gelatinize-bones }
      note: Undoing Gelatinize Bones deals 3d6 damage.
    - name: Harm (disease)
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: "max(0, @hp-1d4)" }
        - { type: effect, conditions: [disease], duration: { unit: permanent } }
    - name: Harm (blindness)
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: "max(0, @hp-1d4)" }
        - type: effect
          conditions: [blind]
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
          duration: { unit: permanent }
    - name: Harm (deafness)
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: "max(0, @hp-1d4)" }
        - type: effect
          conditions: [deaf]
          modifiers:
            - { stat: surprise, value: "-2" }
          duration: { unit: permanent }
