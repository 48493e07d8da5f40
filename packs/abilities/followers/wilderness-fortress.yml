name: Wilderness Fortress
type: ability
icon: palisade
system:
  description: <p>Build a fortress in the wilds, and 80 woodsmen will seek your service. They are rangers of level 0 with 1d8 hit points, in studded armour, with longbow and long sword. A ranger of level 5 leads them for 200 gp a month, and the rest earn 10 gp each. A good name may draw more. Each commoner on your land pays 5 sp a month in tax.</p>
