name: Wolfsbane
type: gear
icon: herbs-bundle
system:
  description: <p>A dried bunch that, bound to a spearhead, may send a lycanthrope running.</p>
  kind: general
  cost: 1250
  weight: 0.25
