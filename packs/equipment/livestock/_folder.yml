name: Livestock
sort: 11
