name: Monk
sort: 6
