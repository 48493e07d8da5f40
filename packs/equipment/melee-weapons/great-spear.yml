name: Great Spear
type: weapon
icon: spear-feather
system:
  description: <p>A two-handed spear twice a man’s height; doubles its dice in a mounted charge or set against one.</p>
  cost: 350
  weight: 9
  kind: melee
  wc: 5
  damage: 1d8
  properties: [twoHanded]
  actions:
    - name: Set against a charge
      attack: { kind: weapon, dice: "2" }
    - name: Mounted charge
      attack: { kind: weapon, bonus: "1", dice: "2" }
      note: Includes the +1 for striking down at a foe on foot. The charger forfeits any Dexterity bonus to AC, or takes
        −1 AC for lack of one. It needs a 60-foot run.
    - name: Mounted charge at a rider
      attack: { kind: weapon, dice: "2" }
      note: The charger forfeits any Dexterity bonus to AC, or takes −1 AC for lack of one. It needs a 60-foot run.
