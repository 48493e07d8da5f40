name: Chariot
type: gear
icon: chariot
system:
  description: <p>A fast two-wheeled car for battle or the racecourse.</p>
  kind: vehicle
  cost: 10000
