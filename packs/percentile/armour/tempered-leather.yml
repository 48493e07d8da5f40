name: Tempered Leather
type: percentileArmour
icon: lamellar
system:
  protection: "2d4-2"
  helmed: "2d4+1"
  perception: 10
  price: 1500
  helm: true
  description: >-
    <p>Waxed and lacquered hide from the far east. The price is the least that is asked.</p>
