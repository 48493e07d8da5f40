name: Boxed Wagon
type: gear
icon: old-wagon
system:
  description: <p>Four wheels under plank walls and a roof.</p>
  kind: vehicle
  cost: 15000
