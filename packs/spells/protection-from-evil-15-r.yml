name: Protection from Evil, 15′ r.
type: spell
icon: surrounded-shield
system:
  levels: { magician: 3, cleric: 4, necromancer: 3, pyromancer: 3, witch: 3 }
  description: >-
    <p>A circle of 15-foot radius travels with the caster and gives every friend inside it @Link[spells/protection-from-evil]{Protection
    from Evil}. Summoned beings cannot attack them; other Evil creatures have −1 to attack rolls and damage, and saves
    against their attacks are at +1.</p><p><strong>Protection from Good, 15′ r.</strong> (reverse) wards against Good
    creatures instead. Its caster must be Evil or Neutral.</p>
  actions:
    - name: Protection from Evil, 15′ r.
      range: { unit: self }
      duration: { unit: turns, value: "12" }
      area: { shape: radius, size: "15" }
      targets: { side: allies }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attackers, value: "-1", against: [evil] }
            - { stat: damageTaken, value: "-1", when: [blow], against: [evil] }
            - { stat: save, value: "1", against: [evil] }
      note: Holds only inside the circle. Summoned creatures cannot attack anyone so warded.
    - name: Protection from Good, 15′ r.
      reverse: true
      range: { unit: self }
      duration: { unit: turns, value: "12" }
      area: { shape: radius, size: "15" }
      targets: { side: allies }
      outcomes:
        - type: effect
          modifiers:
            - { stat: attackers, value: "-1", against: [good] }
            - { stat: damageTaken, value: "-1", when: [blow], against: [good] }
            - { stat: save, value: "1", against: [good] }
      note: Evil or Neutral casters only. Holds only inside the circle. Summoned creatures cannot attack anyone so warded.
