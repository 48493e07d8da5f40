name: Room and Board
sort: 15
