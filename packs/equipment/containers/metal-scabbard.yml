name: Metal Scabbard
type: gear
icon: sword-hilt
system:
  description: <p>A dent-proof housing for a sword, with its shoulder belt.</p>
  kind: container
  cost: 40
  weight: 1
