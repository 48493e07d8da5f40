name: Sing
type: percentileSkill
icon: sing
system:
  category: communication
  common: true
  description: >-
    <p>Carrying a tune before an audience.</p>
