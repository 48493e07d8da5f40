name: Play Instrument
type: percentileSkill
icon: lyre
system:
  category: manipulation
  description: >-
    <p>Take a copy for each instrument, and name it.</p>
