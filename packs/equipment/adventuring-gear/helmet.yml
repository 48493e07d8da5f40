name: Helmet
type: gear
icon: viking-helmet
system:
  description: <p>A replacement, since armour is sold with its own.</p>
  kind: general
  cost: 500
  weight: 2
