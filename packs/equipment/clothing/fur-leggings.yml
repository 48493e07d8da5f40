name: Fur Leggings
type: gear
icon: fur-boot
system:
  description: <p>Pelts bound about the shins.</p>
  kind: clothing
  cost: 500
  weight: 0.25
