name: Hide
type: percentileSkill
icon: hood
system:
  category: stealth
  starting: "10"
  common: true
  description: >-
    <p>Putting oneself out of sight.</p>
