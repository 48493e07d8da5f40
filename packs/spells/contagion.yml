name: Contagion
type: spell
icon: vomiting
system:
  levels: { necromancer: 4, witch: 4 }
  description: >-
    <p>A creature that is touched and fails a sorcery save sickens at once, losing 2 points each of Strength,
    Dexterity and Constitution. For a foe without scores, use −1 to attack rolls, damage and AC, and −1 hit point per
    HD.</p><p>@Link[spells/cure-disease]{Cure Disease} ends it. So can bed rest: the victim saves again after 4, 8 and
    12 weeks of it, and is whole 2 weeks after a success. Past 12 weeks the illness kills within 1d4 years.</p>
  actions:
    - name: Infect a monster
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [disease]
      outcomes:
        - type: effect
          conditions: [disease]
          modifiers:
            - { stat: attack, value: "-1" }
            - { stat: damage, value: "-1" }
            - { stat: ac, value: "-1" }
            - { stat: hpMax, value: -floor(@hd) }
    - name: Infect a character
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1" }
      attack: { kind: touch }
      save: { category: sorcery }
      tags: [disease]
      outcomes:
        - type: effect
          conditions: [disease]
          modifiers:
            - { stat: str, value: "-2" }
            - { stat: dex, value: "-2" }
            - { stat: con, value: "-2" }
