name: Adventuring Gear
sort: 5
