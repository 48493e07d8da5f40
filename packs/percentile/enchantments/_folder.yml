name: Enchantments
sort: 5
