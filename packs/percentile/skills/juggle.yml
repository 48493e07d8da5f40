name: Juggle
type: percentileSkill
icon: juggler
system:
  category: manipulation
  common: true
  description: >-
    <p>Keeping things in the air, and catching them.</p>
