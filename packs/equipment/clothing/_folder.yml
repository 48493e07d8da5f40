name: Clothing
sort: 8
