name: Riding Boots
type: gear
icon: boots
system:
  description: <p>Tall and heeled for the stirrup.</p>
  kind: clothing
  cost: 150
  weight: 1
