name: Field Hand
type: percentileOrigin
icon: wheat
system:
  kind: duty
  extras:
    - { label: Weeks of forced labour, amount: "6d10" }
  description: >-
    <p>Once worked on another’s land. The rest is in the rulebook, for the referee to fill in.</p>
