name: Men and Near-Men
sort: 2
