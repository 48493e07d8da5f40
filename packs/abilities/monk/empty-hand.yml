name: Empty Hand
type: attack
icon: high-kick
system:
  description: <p>Your fists, feet, knees and elbows strike at +1 to hit, for 1d4 at levels 1–4, 1d6 at levels 5–8 and 1d8 from level 9, plus Strength or Accurate Strike.</p><p>A hit on a natural 19 or 20 stuns a Small or Medium foe for 2d4 rounds unless it saves against transformation. The undead, constructs and oozes cannot be stunned.</p>
  actions:
    - attack: { kind: melee, bonus: "1" }
      save: { category: transformation, requires: "@roll >= 19" }
      outcomes:
        - { type: damage, amount: "pick(ceil(@level/4), 1d4, 1d6, 1d8)" }
        - type: effect
          conditions: [stun]
          duration: { unit: rounds, value: 2d4 }
          requires: "@roll >= 19"
          except: [large, undead, construct, ooze]
