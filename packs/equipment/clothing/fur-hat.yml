name: Fur Hat
type: gear
icon: winter-hat
system:
  description: <p>Warm, with flaps for the ears.</p>
  kind: clothing
  cost: 500
  weight: 0.25
