name: Combat
sort: 1
