name: Leaper Camel
type: gear
icon: kangaroo
system:
  description: <p>A bounding, winter-proof mount, seldom sold; its rider needs Strength 16 and six feet of height.</p>
  kind: animal
  cost: 40000
