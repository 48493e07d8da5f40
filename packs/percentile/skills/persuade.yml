name: Persuade
type: percentileSkill
icon: conversation
system:
  category: communication
  starting: "10"
  common: true
  description: >-
    <p>Bringing one listener round.</p>
