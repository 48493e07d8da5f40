name: Incantation
type: spell
icon: prayer
system:
  levels: { cleric: 2 }
  description: >-
    <p>While the caster chants, allies within 25 ft gain +1 on attacks and saves, and enemies there take −1 on both,
    with no save. The caster must stand quite still and has no Dexterity bonuses. Taking damage, being grappled,
    @Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/silence]{Silence} ends the chant.</p>
  actions:
    - name: Hearten allies
      range: { unit: self }
      duration: { unit: concentration }
      area: { shape: radius, size: "25" }
      targets: { side: allies }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attack, value: "1" }
            - { stat: save, value: "1" }
        - { type: effect, name: Chanting, to: self, modifiers: [{ stat: noDodge }], endsOn: [damaged] }
      note: Use Hinder enemies as well. When the chant ends, end its effects on everyone.
    - name: Hinder enemies
      range: { unit: self }
      duration: { unit: concentration }
      area: { shape: radius, size: "25" }
      targets: { side: enemies }
      outcomes:
        - type: effect
          name: Hindered
          modifiers:
            - { stat: attack, value: "-1" }
            - { stat: save, value: "-1" }
      spends: "0"
