name: Tower Shield
type: percentileWeapon
icon: roman-shield
system:
  skill: tower-shield
  siz: 3
  kind: shield
  melee: { str: 12, dex: 6, damage: "1d6" }
  ours: true
  description: >-
    <p>It covers its bearer from chin to shin.</p>
