name: Grease
type: gear
icon: cloth-jar
system:
  description: <p>A quart of fat for axles, hinges and tight squeezes.</p>
  kind: general
  cost: 2
  weight: 0.5
