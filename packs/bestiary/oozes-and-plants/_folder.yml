name: Oozes, Fungi and Plants
sort: 14
