name: Poisons
sort: 19
