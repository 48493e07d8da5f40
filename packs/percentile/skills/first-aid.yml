name: First Aid
type: percentileSkill
icon: bandage-roll
system:
  category: knowledge
  common: true
  description: >-
    <p>Tending a fresh hurt.</p>
