name: Sorcery
sort: 3
