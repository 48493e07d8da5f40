name: Sled Dog
type: gear
icon: wolf-head
system:
  description: <p>A tireless puller; a team is seven or more.</p>
  kind: animal
  cost: 1500
