name: Dagger
type: percentileWeapon
icon: plain-dagger
system:
  skill: dagger
  siz: 1
  melee: { str: 0, dex: 4, damage: "1d4+1" }
  ranged: { str: 0, dex: 7, damage: "1d4+1", feet: 40 }
  ours: true
  description: >-
    <p>A fighting knife, balanced for throwing.</p>
