name: Melee Weapons
sort: 1
