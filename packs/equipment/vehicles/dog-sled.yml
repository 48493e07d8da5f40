name: Dog Sled
type: gear
icon: wolf-howl
system:
  description: <p>Carries 4 over the snow behind a dog team.</p>
  kind: vehicle
  cost: 3750
