name: Leather Armour
type: percentileArmour
icon: leather-vest
system:
  protection: "1d6-1"
  price: 100
  description: >-
    <p>The everyday protection of those who expect trouble.</p>
