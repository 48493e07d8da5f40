name: Fine Cape
type: gear
icon: vampire-cape
system:
  description: <p>A showy wrap of silk, fur or soft hide.</p>
  kind: clothing
  cost: 1250
  weight: 1
