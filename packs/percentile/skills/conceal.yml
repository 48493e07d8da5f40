name: Conceal
type: percentileSkill
icon: hidden
system:
  category: stealth
  common: true
  description: >-
    <p>Putting a thing out of sight.</p>
