name: Forceful Hand
type: spell
icon: hand-of-god
system:
  levels: { magician: 6 }
  description: >-
    <p>A huge floating hand keeps itself between the caster and one chosen foe, leaving the caster free to act or
    cast. It is AC 0, with hit points equal to the caster's maximum.</p> <p>It drives the foe back at MV 10, as far as
    the spell's range. A foe of more than 500 lb is only slowed, as by @Link[spells/interposing-hand]{Interposing
    Hand}. One pushed against a wall or other obstacle is pinned until the spell ends, the hand is destroyed or it
    manages an extraordinary feat of Strength.</p>
  actions:
    - range: { unit: feet, value: 10*@ca }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      outcomes:
        - { type: summon, name: Forceful hand, slug: giant-hand, amount: "1", to: self }
        - type: effect
          modifiers:
            - { stat: mv, mode: cap, value: "10" }
      note: A foe of up to 500 lb is pushed back at MV 10. The hand is AC 0 and has the caster's maximum hit points.
