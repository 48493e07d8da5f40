name: Iron Rations
type: gear
icon: meat
system:
  description: <p>Cured and dried food that keeps; it feeds one person for a week.</p>
  kind: provision
  cost: 250
  weight: 5
  consumed: true
