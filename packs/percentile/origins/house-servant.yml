name: House Servant
type: percentileOrigin
icon: broom
system:
  kind: duty
  description: >-
    <p>Once kept for work indoors. The rest is in the rulebook, for the referee to fill in.</p>
