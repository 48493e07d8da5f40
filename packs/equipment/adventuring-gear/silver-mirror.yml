name: Silver Mirror
type: gear
icon: mirror-mirror
system:
  description: <p>A true, bright reflection, 3 inches by 5.</p>
  kind: general
  cost: 1000
  weight: 1
