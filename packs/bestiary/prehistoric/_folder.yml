name: Prehistoric Beasts
sort: 2
