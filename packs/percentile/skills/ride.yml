name: Ride
type: percentileSkill
icon: horse-head
system:
  category: agility
  common: true
  description: >-
    <p>Staying on a mount when it matters.</p>
