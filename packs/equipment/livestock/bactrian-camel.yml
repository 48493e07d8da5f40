name: Bactrian Camel
type: gear
icon: camel
system:
  description: <p>Woolly and two-humped, it bears rider or load through bitter cold.</p>
  kind: animal
  cost: 2500
