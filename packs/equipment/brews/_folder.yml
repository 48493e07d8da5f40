name: Witches’ Brews
sort: 20
