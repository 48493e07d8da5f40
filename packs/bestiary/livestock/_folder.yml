name: Mounts and Livestock
sort: 3
