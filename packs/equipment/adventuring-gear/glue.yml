name: Glue
type: gear
icon: covered-jar
system:
  description: <p>A quart pot of powder that hot water turns to paste.</p>
  kind: general
  cost: 3
  weight: 0.5
