name: Open Wagon
type: gear
icon: mine-wagon
system:
  description: <p>Four wheels and a bare bed, behind two horses or more.</p>
  kind: vehicle
  cost: 10000
