name: Credit
type: percentileSkill
icon: two-coins
system:
  category: communication
  common: true
  description: >-
    <p>Being trusted with other people’s money.</p>
