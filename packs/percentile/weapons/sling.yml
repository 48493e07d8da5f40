name: Sling
type: percentileWeapon
icon: sling
system:
  skill: sling
  siz: 1
  kind: missile
  ranged: { str: 6, dex: 11, damage: "1d6", feet: 250 }
  ours: true
  description: >-
    <p>A strap and a stone.</p>
