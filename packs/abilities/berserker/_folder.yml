name: Berserker
sort: 5
