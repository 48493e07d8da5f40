name: Elementals
sort: 12
