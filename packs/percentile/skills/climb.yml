name: Climb
type: percentileSkill
icon: mountain-climbing
system:
  category: agility
  starting: "10"
  common: true
  description: >-
    <p>Going up and down walls, ropes and cliffs.</p>
