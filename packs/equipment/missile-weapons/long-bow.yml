name: Long Bow
type: weapon
icon: bow-arrow
system:
  description: <p>A man-high bow that takes Strength 9 to draw; one built for its archer adds the Strength bonus to damage.</p>
  cost: 2000
  weight: 3
  kind: launched
  damage: 1d6
  bands: [70, 140, 210]
  rates: [3/2, 2/1, 5/2]
  pointBlank: 30
  minStrength: 9
  ammunition: arrow
