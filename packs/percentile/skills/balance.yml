name: Balance
type: percentileSkill
icon: tightrope
system:
  category: perception
  starting: "10"
  common: true
  description: >-
    <p>Keeping one’s feet.</p>
