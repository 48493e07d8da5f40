name: Familiars
sort: 17
