name: Mercenaries
sort: 2
