name: Track
type: percentileSkill
icon: footprint
system:
  category: perception
  common: true
  description: >-
    <p>Following a trail.</p>
