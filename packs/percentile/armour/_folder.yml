name: Armour
sort: 2
