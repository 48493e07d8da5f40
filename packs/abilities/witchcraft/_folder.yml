name: Witchcraft
sort: 9
