name: Dart
type: weapon
icon: dart
system:
  description: <p>A fletched and weighted spike, thrown in quick succession.</p>
  cost: 50
  weight: 1
  kind: hurled
  damage: 1d3
  bands: [15, 30, 45]
  rates: [2/1, 5/2, 3/1]
