name: Resistances
sort: 4
