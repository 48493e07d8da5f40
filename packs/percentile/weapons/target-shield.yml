name: Target Shield
type: percentileWeapon
icon: round-shield
system:
  skill: target-shield
  siz: 2
  kind: shield
  melee: { str: 8, dex: 8, damage: "1d4" }
  ranged: { str: 10, dex: 12, damage: "1d4", feet: 20 }
  ours: true
  description: >-
    <p>A round shield for the forearm.</p>
