name: Ivory Dice
type: gear
icon: rolling-dices
system:
  description: <p>A pair, said by the seller to be honest.</p>
  kind: general
  cost: 10
