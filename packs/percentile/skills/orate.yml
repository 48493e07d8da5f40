name: Orate
type: percentileSkill
icon: public-speaker
system:
  category: communication
  common: true
  description: >-
    <p>Moving a crowd.</p>
