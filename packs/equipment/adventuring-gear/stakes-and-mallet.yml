name: Stakes and Mallet
type: gear
icon: stake-hammer
system:
  description: <p>Four sharpened pegs and a wooden maul to drive them.</p>
  kind: general
  cost: 50
  weight: 2
