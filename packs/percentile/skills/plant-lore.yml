name: Plant Lore
type: percentileSkill
icon: herbs-bundle
system:
  category: knowledge
  common: true
  description: >-
    <p>Knowing which herbs heal and which kill.</p>
