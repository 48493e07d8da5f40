name: Desert Bow
type: percentileWeapon
icon: bow-arrow
system:
  skill: desert-bow
  siz: 2
  kind: bow
  grip: two
  ranged: { str: 12, dex: 11, damage: "1d10+1", feet: 400 }
  ours: true
  description: >-
    <p>A nomad’s short, stiff bow.</p>
