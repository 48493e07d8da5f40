name: Standard Rations
type: gear
icon: chicken-leg
system:
  description: <p>Fresh food that soon spoils; it feeds one person for a week.</p>
  kind: provision
  cost: 100
  weight: 10
  consumed: true
