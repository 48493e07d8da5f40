name: Spurs
type: gear
icon: cowboy-boot
system:
  description: <p>A pair of heel goads.</p>
  kind: tack
  cost: 10
