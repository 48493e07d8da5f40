name: Tie/Untie Knot
type: percentileSkill
icon: knot
system:
  category: manipulation
  common: true
  description: >-
    <p>Making a rope hold, or let go. It frees one from bolas.</p>
