name: Tinderbox
type: gear
icon: flint-spark
system:
  description: <p>Flint, steel and dry kindling in a tight tin.</p>
  kind: general
  cost: 100
  weight: 1
