name: Missile Weapons
sort: 2
