name: Melnibonean
type: percentileOrigin
icon: dragon-head
system:
  kind: nationality
  lifespan: long
  description: >-
    <p>They live longer than humans and show their years less, and may invoke a Lord of Chaos without declaring for it. The rest is in the rulebook, for the referee to fill in.</p>
