name: Natural World
type: percentileSkill
icon: oak-leaf
system:
  category: knowledge
  starting: "10"
  common: true
  description: >-
    <p>Beasts, plants and the sky’s moods.</p>
