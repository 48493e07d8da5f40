name: Light and Fire
sort: 7
