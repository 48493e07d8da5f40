name: Restoration
type: spell
icon: life-in-the-balance
system:
  levels: { cleric: 6 }
  description: >-
    <p>Gives back, for good, levels, Hit Dice, attributes or other abilities drained within the last CA days, and undoes
    supernatural ageing. Experience returns only to the minimum for the regained level. The subject ages 1d2 years in
    any case.</p>
  actions:
    - range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: restore, amount: "@ca" }
        - { type: cure, slug: transfer-youthfulness }
        - { type: age, amount: 1d2 }
      note: Years lost to supernatural ageing are the referee’s to give back.
