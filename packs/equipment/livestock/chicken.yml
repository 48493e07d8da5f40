name: Chicken
type: gear
icon: chicken
system:
  description: <p>Eggs today or supper tomorrow.</p>
  kind: animal
  cost: 3
