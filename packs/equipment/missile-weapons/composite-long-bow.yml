name: Composite Long Bow
type: weapon
icon: high-shot
system:
  description: <p>A tall bow of horn and sinew that takes Strength 9 to draw; one built for its archer adds the
    Strength bonus to damage.</p>
  cost: 5000
  weight: 3
  kind: launched
  damage: 1d6
  bands: [80, 160, 240]
  rates: [3/2, 2/1, 5/2]
  pointBlank: 30
  minStrength: 9
  ammunition: arrow
