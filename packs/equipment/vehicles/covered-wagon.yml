name: Covered Wagon
type: gear
icon: old-wagon
system:
  description: <p>Four wheels under a canvas hood.</p>
  kind: vehicle
  cost: 12500
