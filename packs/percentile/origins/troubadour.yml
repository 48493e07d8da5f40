name: Troubadour
type: percentileOrigin
icon: harp
system:
  description: >-
    <p>A travelling musician, whom the referee may allow in place of an artisan. The rest is in the rulebook, for the referee to fill in.</p>
