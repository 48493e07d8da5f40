name: Halberd
type: weapon
icon: halberd
system:
  description: <p>A two-handed pole-axe; doubles its dice when set against a charge, and on a natural 19–20 unhorses 4
    times in 6.</p>
  cost: 900
  weight: 8
  kind: melee
  wc: 4
  damage: 1d10
  properties: [twoHanded]
  actions:
    - attack: { kind: weapon }
      check:
        dice: 1d6
        chance: "4"
        requires: "@roll >= 19"
        success: A mounted target is thrown from the saddle.
    - name: Set against a charge
      attack: { kind: weapon, dice: "2" }
      check:
        dice: 1d6
        chance: "4"
        requires: "@roll >= 19"
        success: A mounted target is thrown from the saddle.
