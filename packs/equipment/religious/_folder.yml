name: Religious Goods
sort: 10
