name: Sewing Needle
type: gear
icon: sewing-needle
system:
  description: <p>Mends cloth and canvas.</p>
  kind: general
  cost: 1
