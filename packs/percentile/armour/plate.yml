name: Plate Armour
type: percentileArmour
icon: breastplate
system:
  protection: "1d10-1"
  helmed: "1d10+1"
  perception: 50
  str: 11
  ours: true
  helm: true
  description: >-
    <p>A full suit of steel. The helm shuts out most sight and sound; the figure for that is ours.</p>
