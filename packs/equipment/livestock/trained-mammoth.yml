name: Trained Mammoth
type: gear
icon: mammoth
system:
  description: <p>Two or four of them haul a great wagon; a few are schooled for war.</p>
  kind: animal
  cost: 100000
