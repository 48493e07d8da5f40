name: Food and Drink
sort: 14
