name: Memorize
type: percentileSkill
icon: brain
system:
  category: knowledge
  common: true
  description: >-
    <p>Getting words or ways by heart.</p>
