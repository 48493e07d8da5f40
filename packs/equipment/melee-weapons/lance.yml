name: Lance
type: weapon
icon: mounted-knight
system:
  description: <p>Doubles its dice in a mounted charge or set against one; deals 1d10 from a heavy warhorse, and takes
    both hands on foot.</p>
  cost: 750
  weight: 8
  kind: melee
  wc: 5
  damage: 1d8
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
