name: Transfer Wounds
type: spell
icon: heart-minus
system:
  levels: { necromancer: 4, witch: 4 }
  description: >-
    <p>Clasping hands with a willing creature, the caster heals it of up to 20 damage and suffers the same amount. The
    caster can go as low as 0 hit points, and then faints.</p>
  actions:
    - name: Take 20 hit points
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "20" }
        - { type: damage, amount: "min(20, @hp)", to: self }
      castingTime: 1 turn
      note: At most 20 in all, and no more than the recipient has lost or the caster has left.
    - name: Take 15 hit points
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "15" }
        - { type: damage, amount: "min(15, @hp)", to: self }
      castingTime: 1 turn
      note: At most 20 in all, and no more than the recipient has lost or the caster has left.
    - name: Take 10 hit points
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "10" }
        - { type: damage, amount: "min(10, @hp)", to: self }
      castingTime: 1 turn
      note: At most 20 in all, and no more than the recipient has lost or the caster has left.
    - name: Take 5 hit points
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "5" }
        - { type: damage, amount: "min(5, @hp)", to: self }
      castingTime: 1 turn
      note: At most 20 in all, and no more than the recipient has lost or the caster has left.
    - name: Take 1 hit point
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "1" }
        - { type: damage, amount: "min(1, @hp)", to: self }
      castingTime: 1 turn
      note: At most 20 in all, and no more than the recipient has lost or the caster has left.
    - name: Take 1 more
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "1" }
        - { type: damage, amount: "min(1, @hp)", to: self }
      spends: "0"
      note: At most 20 in all, and no more than the recipient has lost or the caster has left.
