name: Friends
type: spell
icon: shaking-hands
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>The caster gains 2d4 Charisma, to no more than 18. Anyone who talks with the caster makes a reaction roll at
    once, using the new score. On 9 or more they find the caster admirable, persuasive and worth helping, unless
    treated very rudely. When the spell ends they know that magic swayed them.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: cha, value: 2d4 }
            - { stat: cha, mode: cap, value: "18" }
