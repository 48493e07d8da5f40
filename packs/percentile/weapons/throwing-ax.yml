name: Throwing Ax
type: percentileWeapon
icon: tomahawk
system:
  skill: throwing-ax
  siz: 1
  kind: missile
  ranged: { str: 8, dex: 11, damage: "1d6+1", feet: 40 }
  ours: true
  description: >-
    <p>An ax weighted to turn in flight. Its SIZ too is ours.</p>
