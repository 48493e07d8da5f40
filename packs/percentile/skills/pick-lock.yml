name: Pick Lock
type: percentileSkill
icon: lockpicks
system:
  category: manipulation
  common: true
  description: >-
    <p>Opening without the key.</p>
