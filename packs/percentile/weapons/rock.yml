name: Rock
type: percentileWeapon
icon: stone-sphere
system:
  skill: rock
  siz: 1
  kind: missile
  ranged: { str: 0, dex: 5, damage: "1d4", feet: 50 }
  ours: true
  description: >-
    <p>Whatever lies to hand. Its SIZ too is ours.</p>
