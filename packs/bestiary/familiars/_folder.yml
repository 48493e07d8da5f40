name: Familiars
sort: 5
