name: Beasts
sort: 1
