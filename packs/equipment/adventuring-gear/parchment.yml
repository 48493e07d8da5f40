name: Parchment
type: gear
icon: scroll-unfurled
system:
  description: <p>One scraped sheet for a map or letter.</p>
  kind: general
  cost: 50
