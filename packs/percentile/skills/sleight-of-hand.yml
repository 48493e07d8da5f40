name: Sleight of Hand
type: percentileSkill
icon: snatch
system:
  category: manipulation
  common: true
  description: >-
    <p>Palming and filching.</p>
