name: Conjured
sort: 18
