name: Whiskey
type: gear
icon: glass-shot
system:
  description: <p>A gill of raw grain spirit.</p>
  kind: service
  cost: 25
