name: Art
type: percentileSkill
icon: palette
system:
  category: knowledge
  description: >-
    <p>Making what is meant only to please. Take a copy for each art, and name it.</p>
