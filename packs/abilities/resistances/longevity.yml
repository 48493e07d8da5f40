name: Longevity
type: ability
icon: hourglass
system:
  description: <p>You age only 1 year in every 13.</p>
