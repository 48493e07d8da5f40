name: Flying Boots
type: percentileGear
icon: wingfoot
system:
  enchantment: { kind: other, pow: 10 }
  description: >-
    <p>They fly with a MOV of their POW, for as many five-minute turns. The POW of 10 is only a placeholder.</p>
