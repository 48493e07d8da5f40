name: Lycanthropes
sort: 10
