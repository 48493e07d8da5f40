name: Constructs
sort: 13
