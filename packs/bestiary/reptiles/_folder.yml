name: Serpents and Reptiles
sort: 4
