name: Callings
sort: 8
