name: Workshop Hand
type: percentileOrigin
icon: anvil
system:
  kind: duty
  grants:
    - { slug: craft, percent: "5d10", adds: true }
  description: >-
    <p>Once put to an artisan’s trade.</p>
