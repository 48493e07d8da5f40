name: Galley Rower
type: percentileOrigin
icon: trireme
system:
  kind: duty
  extras:
    - { label: Weeks of forced labour, amount: "6d10" }
  description: >-
    <p>Once chained to an oar. The rest is in the rulebook, for the referee to fill in.</p>
