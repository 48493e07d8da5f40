name: Vermin
sort: 5
