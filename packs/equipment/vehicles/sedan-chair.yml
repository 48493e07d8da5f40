name: Sedan Chair
type: gear
icon: wooden-chair
system:
  description: <p>A curtained seat for someone too grand to walk; it takes at least two bearers.</p>
  kind: vehicle
  cost: 5000
