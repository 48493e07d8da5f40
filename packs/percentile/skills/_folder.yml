name: Skills
sort: 3
