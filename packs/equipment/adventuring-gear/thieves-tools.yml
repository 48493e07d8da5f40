name: Thieves’ Tools
type: gear
icon: lockpicks
system:
  description: <p>A roll of picks, false keys and tiny implements for locks and traps.</p>
  kind: general
  cost: 1250
  weight: 3
