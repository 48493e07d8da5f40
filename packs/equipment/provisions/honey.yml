name: Honey
type: gear
icon: honey-jar
system:
  description: <p>A sealed five-pound crock.</p>
  kind: provision
  cost: 50
  weight: 5
  consumed: true
