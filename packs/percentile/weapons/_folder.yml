name: Weapons
sort: 1
