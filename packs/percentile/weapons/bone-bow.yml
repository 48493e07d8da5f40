name: Melnibonean Bone Bow
type: percentileWeapon
icon: bow-string
system:
  skill: bone-bow
  siz: 2
  kind: bow
  grip: two
  ranged: { str: 11, dex: 13, damage: "2d6", feet: 450 }
  ours: true
  description: >-
    <p>A pale bow of the old empire.</p>
