name: Dance
type: percentileSkill
icon: ballerina-shoes
system:
  category: agility
  common: true
  description: >-
    <p>Keeping the steps, at court or round a fire. A critical dazzles; a fumble ends on the floor.</p>
