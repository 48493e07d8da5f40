name: Fisher
type: percentileOrigin
icon: fishing-net
system:
  grants:
    - { slug: natural-world, percent: "30", adds: true }
  description: >-
    <p>A life on the water, which the referee may allow a farmer of the coasts, adds 30% to Natural World. The rest is in the rulebook, for the referee to fill in.</p>
