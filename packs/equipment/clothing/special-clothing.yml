name: Special Clothing
type: gear
icon: fur-shirt
system:
  description: <p>One outfit made for the trail, the feast or the deep cold.</p>
  kind: clothing
  cost: 750
  weight: 4
