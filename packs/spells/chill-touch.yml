name: Chill Touch
type: spell
icon: glowing-hands
system:
  levels: { necromancer: 1 }
  description: >-
    <p>The caster's hands glow violet. The next enemy that the caster hits, bare-handed or with a melee weapon, takes
    an extra 1d4 damage. It must also make a sorcery save or be at −1 on attack rolls and damage until the spell runs
    out. An unused charge fades.</p>
  actions:
    - name: Charge the hands
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - { type: effect, name: Violet glow }
    - name: Weapon blow
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { count: "1" }
      attack: { kind: weapon }
      save: { onSave: other }
      outcomes:
        - { type: damage, amount: 1d4, element: negative, on: always }
        - type: effect
          name: Weakened
          modifiers:
            - { stat: attack, value: "-1" }
            - { stat: damage, value: "-1" }
        - { type: cure, slug: chill-touch, to: self, on: always, requires: "@dealt>0" }
      spends: "0"
      note: The weakness lasts only for what is left of the original turn.
    - name: Bare hand
      range: { unit: touch }
      duration: { unit: turns, value: "1" }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { onSave: other }
      outcomes:
        - { type: damage, amount: 1d4, element: negative, on: always }
        - type: effect
          name: Weakened
          modifiers:
            - { stat: attack, value: "-1" }
            - { stat: damage, value: "-1" }
        - { type: cure, slug: chill-touch, to: self, on: always, requires: "@dealt>0" }
      spends: "0"
      note: The weakness lasts only for what is left of the original turn.
