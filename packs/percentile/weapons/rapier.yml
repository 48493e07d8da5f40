name: Rapier
type: percentileWeapon
icon: fencer
system:
  skill: rapier
  siz: 2
  melee: { str: 7, dex: 13, damage: "1d6+1" }
  criticalPart: 15
  criticalTimes: 3
  length: "3½–4 ft"
  price: 500
  description: >-
    <p>A courtier’s thrusting sword. Its criticals come less often and go deeper.</p>
