name: Poison Manufacture
type: ability
icon: cauldron
system:
  description: <p>You can make lethal poisons, under the rules for making potions.</p>
