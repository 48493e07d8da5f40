name: Cast Leather
type: percentileArmour
icon: layered-armor
system:
  protection: "1d10-1"
  helmed: "1d10+1"
  perception: 25
  helm: true
  description: >-
    <p>Eastern hide, shaped to one body, that turns a blow as well as steel. It is not for sale in the west.</p>
