name: Craft
type: percentileSkill
icon: anvil
system:
  category: knowledge
  description: >-
    <p>Making useful things. Take a copy for each trade, and name it.</p>
