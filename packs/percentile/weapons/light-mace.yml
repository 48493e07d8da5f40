name: Light Mace
type: percentileWeapon
icon: flanged-mace
system:
  skill: light-mace
  siz: 2
  melee: { str: 8, dex: 6, damage: "1d6+1" }
  ours: true
  description: >-
    <p>An iron head on a short haft.</p>
