name: Specialists
sort: 3
