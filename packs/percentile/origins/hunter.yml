name: Hunter
type: percentileOrigin
icon: archer
system:
  grants:
    - { slug: natural-world, percent: "30", adds: true }
  description: >-
    <p>A life in the wilds adds 30% to Natural World. The rest is in the rulebook, for the referee to fill in.</p>
