name: Leap
type: ability
icon: jump-across
system:
  description: <p>When not encumbered you can clear a gap of 25 feet or more.</p>
