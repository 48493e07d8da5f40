name: Containers
sort: 6
