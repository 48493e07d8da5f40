name: Skills
sort: 2
