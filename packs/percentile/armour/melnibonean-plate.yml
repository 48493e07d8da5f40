name: Melnibonean Plate
type: percentileArmour
icon: chest-armor
system:
  protection: "1d10+4"
  helmed: "1d10+6"
  perception: 25
  str: 9
  fits: { smaller: 0, larger: 0 }
  burden: { bare: 7, helmed: 8 }
  helm: true
  description: >-
    <p>A priceless heirloom, cut for a slight wearer of one SIZ. It tires far less than it protects. Its makers hate any human who has one.</p>
