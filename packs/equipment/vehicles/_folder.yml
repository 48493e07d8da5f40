name: Vehicles
sort: 13
