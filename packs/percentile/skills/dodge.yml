name: Dodge
type: percentileSkill
icon: dodging
system:
  category: agility
  starting: "10"
  common: true
  description: >-
    <p>Being elsewhere when a blow or missile arrives.</p>
