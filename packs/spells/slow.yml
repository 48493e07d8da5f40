name: Slow
type: spell
icon: snail
system:
  levels: { magician: 3, necromancer: 3, witch: 3 }
  description: >-
    <p>One creature per CA within 15 feet of a point, nearest first and allies included, must make a sorcery save. The
    caster may choose a smaller radius.</p><p>Those who fail move and attack at half rate (1/1 becomes 1/2, 3/2 becomes
    3/4), lose any Dexterity bonus to AC and cannot fight with two weapons. Spells and magical devices work at their usual
    speed. This spell and @Link[spells/haste]{Haste} cancel out.</p>
  actions:
    - range: { unit: feet, value: "120" }
      duration: { unit: rounds, value: 3+@ca }
      area: { shape: radius, size: "15" }
      targets: { count: "@ca" }
      save: { category: sorcery }
      outcomes:
        - type: effect
          modifiers:
            - { stat: mv, mode: multiply, value: "0.5" }
            - { stat: rate, mode: multiply, value: "0.5" }
            - { stat: noDodge }
      note: Victims cannot fight with two weapons.
