name: Darkness
type: spell
icon: night-sky
system:
  levels: { magician: 2, cleric: 2, illusionist: 1, necromancer: 2, pyromancer: 2, witch: 2 }
  description: >-
    <p>Darkness fills a 15-foot radius, defeating torches, lanterns and infrared vision. Cast on an unwilling
    creature, it is negated by a sorcery save. Those in the dark are as good as blind: they lose initiative and are at
    −4 on attack rolls, AC and saves.</p><p>It can dispel @Link[spells/light]{Light} and
    @Link[spells/continuous-light]{Continuous Light}.</p>
  actions:
    - name: On a place or an ally
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      targets: { side: allies, count: "1", willing: true }
      save: { category: sorcery }
      outcomes:
        - { type: effect, light: "-15" }
      note: The token that bears it marks the centre. Creatures within 15 feet are as good as blind.
    - name: On an unwilling creature
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      targets: { count: "1" }
      save: { category: sorcery }
      outcomes:
        - type: effect
          conditions: [blind]
          light: "-15"
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
      note: Others within 15 feet are as good as blind too.
    - name: Blind those inside
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      area: { shape: radius, size: "15" }
      outcomes:
        - type: effect
          conditions: [blind]
          name: In darkness
          modifiers:
            - { stat: ac, value: "-4" }
            - { stat: save, value: "-4" }
      spends: "0"
      note: End the effect on a creature that leaves the darkness.
    - name: Dispel light
      range: { unit: feet, value: "120" }
      outcomes:
        - { type: cure, slug: light }
        - { type: cure, slug: continuous-light }
