name: Priest
type: percentileOrigin
icon: prayer
system:
  devotion: "2d6"
  description: >-
    <p>Past service adds 2d6 to the starting allegiance. The rest is in the rulebook, for the referee to fill in.</p>
