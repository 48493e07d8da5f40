name: Search
type: percentileSkill
icon: magnifying-glass
system:
  category: perception
  common: true
  description: >-
    <p>Finding what was hidden.</p>
