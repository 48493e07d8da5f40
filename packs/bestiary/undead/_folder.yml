name: Undead
sort: 3
