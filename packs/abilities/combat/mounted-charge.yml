name: Mounted Charge
type: ability
icon: cavalry
system:
  description: <p>A charge from horseback with the lance is at +2 to hit, or +3 against a foe on foot, and rolls the damage dice ×3 before bonuses. While charging you lose your Dexterity bonus to AC, or 1 point of AC if you have none.</p><p>You need a run of 60 feet or more over clear, level ground, turning 45° at most; cliffs, thick forest, mountains and marsh forbid it. Wheeling round takes 2 rounds, so you can charge 1 round in 3.</p>
  actions:
    - attack: { kind: weapon, bonus: "2", dice: "3" }
      tags: [charge, mounted]
      note: Needs 60 feet of clear ground.
