name: Sea Leather
type: percentileArmour
icon: leather-armor
system:
  protection: "1d6"
  price: 300
  description: >-
    <p>Thick grey-green hide, sold nowhere but in the Purple Towns.</p>
