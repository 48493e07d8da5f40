name: Falchion
type: percentileWeapon
icon: curvy-knife
system:
  skill: falchion
  siz: 2
  melee: { str: 10, dex: 7, damage: "1d6+2" }
  ours: true
  description: >-
    <p>A cleaving sword, heavy towards the tip.</p>
