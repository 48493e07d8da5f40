name: War Dog
type: gear
icon: hound
system:
  description: <p>A heavy-jawed guard that attacks on command.</p>
  kind: animal
  cost: 2500
