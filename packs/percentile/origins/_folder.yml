name: Backgrounds and Peoples
sort: 4
