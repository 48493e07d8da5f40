name: Sea and River Creatures
sort: 6
