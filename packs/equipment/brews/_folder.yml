name: Witches’ Brews
sort: 17
