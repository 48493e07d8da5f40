name: Young Kingdoms
type: percentileSkill
icon: castle
system:
  category: knowledge
  starting: "10"
  common: true
  description: >-
    <p>The nations of the known world.</p>
