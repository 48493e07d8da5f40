name: Swim
type: percentileSkill
icon: swimfins
system:
  category: agility
  common: true
  description: >-
    <p>Keeping afloat and making way. Nobody swims in plate.</p>
