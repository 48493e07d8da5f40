name: Fabulous Monsters
sort: 15
