name: Armour and Shields
sort: 3
