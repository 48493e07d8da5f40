name: Melnibonean Half Plate
type: percentileArmour
icon: abdominal-armor
system:
  protection: "1d8+2"
  helmed: "1d8+3"
  perception: 10
  fits: { smaller: 0, larger: 0 }
  burden: { bare: 4, helmed: 5 }
  helm: true
  description: >-
    <p>Fine steel over the trunk and lighter stuff on the limbs, cut for a slight wearer of one SIZ.</p>
