name: See
type: percentileSkill
icon: eye-target
system:
  category: perception
  starting: "10"
  common: true
  description: >-
    <p>Noticing what is there.</p>
