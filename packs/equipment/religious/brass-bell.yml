name: Brass Bell
type: gear
icon: ringing-bell
system:
  description: <p>A small handbell that marks the steps of a rite.</p>
  kind: religious
  cost: 25
  weight: 0.25
