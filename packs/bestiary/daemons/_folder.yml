name: Dæmons
sort: 11
