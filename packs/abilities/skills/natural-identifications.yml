name: Natural Identifications
type: ability
icon: linden-leaf
system:
  description: <p>You can tell whether water is fit to drink, whether a plant is food, poison or medicine, and an animal’s diet, hours and temper, and whether it is natural at all.</p>
