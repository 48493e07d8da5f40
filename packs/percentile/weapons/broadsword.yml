name: Broadsword
type: percentileWeapon
icon: broadsword
system:
  skill: broadsword
  siz: 2
  melee: { str: 9, dex: 7, damage: "1d8+1" }
  ours: true
  description: >-
    <p>The common straight sword. The house rules give its damage.</p>
