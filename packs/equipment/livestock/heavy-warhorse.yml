name: Heavy Warhorse
type: gear
icon: mounted-knight
system:
  description: <p>A huge charger that stands firm in battle; a lance deals 1d10 from its back.</p>
  kind: animal
  cost: 37500
