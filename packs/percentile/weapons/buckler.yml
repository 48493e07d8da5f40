name: Buckler
type: percentileWeapon
icon: viking-shield
system:
  skill: buckler
  siz: 1
  kind: shield
  melee: { str: 5, dex: 10, damage: "1d3" }
  ranged: { str: 6, dex: 12, damage: "1d3", feet: 30 }
  ours: true
  description: >-
    <p>A fist-sized shield, which can be skimmed at a foe.</p>
