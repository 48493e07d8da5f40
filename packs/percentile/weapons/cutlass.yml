name: Cutlass
type: percentileWeapon
icon: saber-and-pistol
system:
  skill: cutlass
  siz: 2
  melee: { str: 8, dex: 8, damage: "1d6+2" }
  length: "2½–3½ ft"
  price: 225
  description: >-
    <p>A stubby shipboard sword whose guard covers the whole hand.</p>
