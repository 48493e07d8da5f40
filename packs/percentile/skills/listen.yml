name: Listen
type: percentileSkill
icon: human-ear
system:
  category: perception
  starting: "10"
  common: true
  description: >-
    <p>Catching a faint sound.</p>
