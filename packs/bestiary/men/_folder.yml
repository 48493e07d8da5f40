name: Men
sort: 7
