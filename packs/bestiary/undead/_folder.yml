name: Undead
sort: 9
