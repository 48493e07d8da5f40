name: Jump
type: percentileSkill
icon: jump-across
system:
  category: agility
  starting: "10"
  common: true
  description: >-
    <p>Clearing gaps and landing well.</p>
