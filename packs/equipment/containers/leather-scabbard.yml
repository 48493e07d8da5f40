name: Leather Scabbard
type: gear
icon: sword-hilt
system:
  description: <p>Carries a sword from a shoulder belt, which comes with it.</p>
  kind: container
  cost: 25
  weight: 0.5
