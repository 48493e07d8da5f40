name: Light
type: spell
icon: candle-light
system:
  levels: { magician: 1, cleric: 1, druid: 1, illusionist: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>A soft glow, a little weaker than daylight, fills a sphere 30 ft across around an object, a person or a point
    in the air. The caster may end it at will. Placed on a creature's eyes, it gives −2 on attacks, AC and saves
    unless a sorcery save succeeds.</p> <p>Light and @Link[spells/darkness]{Darkness} can each dispel the other, but
    Light cannot dispel @Link[spells/continuous-darkness]{Continuous Darkness}.</p>
  actions:
    - name: Shed light
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, light: "15" }
    - name: In a creature's eyes
      range: { unit: feet, value: "120" }
      duration: { unit: hours, value: "1" }
      targets: { count: "1" }
      save: {}
      outcomes:
        - type: effect
          name: Half blinded
          modifiers:
            - { stat: attack, value: "-2" }
            - { stat: ac, value: "-2" }
            - { stat: save, value: "-2" }
          light: "15"
    - name: Dispel darkness
      range: { unit: feet, value: "120" }
      outcomes:
        - { type: cure, slug: darkness }
