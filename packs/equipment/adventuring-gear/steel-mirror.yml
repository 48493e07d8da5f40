name: Steel Mirror
type: gear
icon: mirror-mirror
system:
  description: <p>A burnished plate, 3 inches by 5, for seeing round corners.</p>
  kind: general
  cost: 250
  weight: 1
