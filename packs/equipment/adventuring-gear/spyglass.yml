name: Spyglass
type: gear
icon: spyglass
system:
  description: <p>Ground lenses that make far things three times as large.</p>
  kind: general
  cost: 37500
  weight: 1
