name: Hunting Dog
type: gear
icon: sniffing-dog
system:
  description: <p>A keen nose for following game.</p>
  kind: animal
  cost: 1500
