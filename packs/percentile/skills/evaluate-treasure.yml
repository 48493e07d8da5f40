name: Evaluate Treasure
type: percentileSkill
icon: gems
system:
  category: knowledge
  common: true
  description: >-
    <p>Telling what a thing would fetch.</p>
