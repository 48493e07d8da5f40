name: Farmer
type: percentileOrigin
icon: farmer
system:
  grants:
    - { slug: natural-world, percent: "30", adds: true }
  description: >-
    <p>A life on the land adds 30% to Natural World. The rest is in the rulebook, for the referee to fill in.</p>
