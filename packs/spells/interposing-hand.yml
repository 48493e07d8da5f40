name: Interposing Hand
type: spell
icon: hand
system:
  levels: { magician: 5 }
  description: >-
    <p>A huge floating hand keeps itself between the caster and one chosen foe, leaving the caster free to act or
    cast. It is AC 0, with hit points equal to the caster's maximum. The hand gives cover, and holds the foe's
    approach to MV 10 at most.</p>
  actions:
    - range: { unit: feet, value: 10*@ca }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      outcomes:
        - { type: summon, name: Interposing hand, slug: giant-hand, amount: "1", to: self }
        - type: effect
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
      note: Only movement towards the caster is slowed. The hand is AC 0 and has the caster's maximum hit points.
