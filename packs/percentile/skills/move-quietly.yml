name: Move Quietly
type: percentileSkill
icon: footsteps
system:
  category: stealth
  starting: "10"
  common: true
  description: >-
    <p>Going unheard.</p>
