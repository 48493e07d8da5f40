name: Cold Resistance
type: spell
icon: thermometer-cold
system:
  levels: { cleric: 1, necromancer: 2 }
  description: >-
    <p>The recipient is unharmed by cold down to −10°F, even naked, and gains +2 on saves against magical cold, such
    as @Link[spells/cone-of-cold]{Cone of Cold} or a winter wolf's breath.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: effect, modifiers: [{ stat: save, value: "2", against: [cold] }] }
