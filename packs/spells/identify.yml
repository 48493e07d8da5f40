name: Identify
type: spell
icon: magnifying-glass
system:
  levels: { magician: 1, necromancer: 1, pyromancer: 1, witch: 2 }
  description: >-
    <p>After an hour's ritual in a quiet place, the caster learns the magical properties of up to one item per CA.
    Each item takes 1 turn and 100 gp of treasure. Charges are not revealed, and the referee decides how much detail
    to give. Items have to be handled, or worn if made to be worn, so a curse may take hold.</p> <p>The caster loses 8
    Constitution, and regains 1 point for each hour of rest. If the score drops to 3 or less, the caster is
    unconscious for 24 hours.</p>
  actions:
    - name: Identify
      range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      outcomes:
        - { type: effect }
        - type: effect
          name: Drained
          modifiers:
            - { stat: con, value: "-8" }
          duration: { unit: hours, value: "8" }
        - type: effect
          conditions: [unconscious]
          name: Collapsed
          duration: { unit: hours, value: "24" }
          afterwards: true
          requires: "@con<=11"
      costGp: "100"
      castingTime: 6 turns
      note: Constitution returns at 1 point for each hour of rest.
    - name: Identify a further item
      range: { unit: self }
      spends: "0"
      costGp: "100"
      castingTime: 1 turn
