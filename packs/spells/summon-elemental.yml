name: Summon Elemental
type: spell
icon: tornado
system:
  levels: { magician: 5, witch: 5 }
  description: >-
    <p>Once a day at most, the caster calls a class I elemental of air, earth, fire or water, which works or fights as
    ordered and can be dismissed at will.</p><p>Control takes unbroken concentration. If the caster casts, fights or is
    otherwise distracted, the elemental can no longer be dismissed and tries to kill the caster and the party. A candlelit
    magic circle keeps the caster safe from it, but nobody else.</p>
  actions:
    - name: Air
      range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Air elemental (class I), slug: air-elemental-class-i }
      castingTime: 1 turn
      note: Once a day. The elemental turns on the party if concentration breaks.
    - name: Earth
      range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Earth elemental (class I), slug: earth-elemental-class-i }
      castingTime: 1 turn
      note: Once a day. The elemental turns on the party if concentration breaks.
    - name: Fire
      range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Fire elemental (class I), slug: fire-elemental-class-i }
      castingTime: 1 turn
      note: Once a day. The elemental turns on the party if concentration breaks.
    - name: Water
      range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Water elemental (class I), slug: water-elemental-class-i }
      castingTime: 1 turn
      note: Once a day. The elemental turns on the party if concentration breaks.
