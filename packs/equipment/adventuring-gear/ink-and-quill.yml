name: Ink and Quill
type: gear
icon: quill-ink
system:
  description: <p>A corked inkpot and a cut feather.</p>
  kind: general
  cost: 500
  weight: 0.25
