name: Gold Mask
type: gear
icon: ceremonial-mask
system:
  description: <p>A god’s face in beaten gold.</p>
  kind: religious
  cost: 12500
  weight: 1
