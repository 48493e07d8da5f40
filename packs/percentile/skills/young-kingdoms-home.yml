name: Young Kingdoms (home)
type: percentileSkill
icon: village
system:
  category: knowledge
  starting: "10+@int"
  common: true
  description: >-
    <p>The same skill, for the land of one’s birth.</p>
