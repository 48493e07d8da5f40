name: Dromedary
type: gear
icon: camel-head
system:
  description: <p>One hump, a thinner coat and a quicker stride than the Bactrian.</p>
  kind: animal
  cost: 5000
