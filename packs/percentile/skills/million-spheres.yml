name: Million Spheres
type: percentileSkill
icon: solar-system
system:
  category: knowledge
  starting: "10"
  common: true
  sorcerers: "@int"
  description: >-
    <p>What is known of other planes and their lords. A sorcerer starts higher by INT.</p>
