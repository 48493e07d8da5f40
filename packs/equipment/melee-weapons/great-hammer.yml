name: Great Hammer
type: weapon
icon: thor-hammer
system:
  description: <p>A two-handed maul; on a natural 19–20 it unhorses 4 times in 6.</p>
  cost: 1000
  weight: 10
  kind: melee
  wc: 4
  damage: 2d6
  properties: [twoHanded]
  actions:
    - attack: { kind: weapon }
      check:
        dice: 1d6
        chance: "4"
        requires: "@roll >= 19"
        success: A mounted target is thrown from the saddle.
