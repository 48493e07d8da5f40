name: Healing
sort: 7
