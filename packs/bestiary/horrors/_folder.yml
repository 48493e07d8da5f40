name: Horrors
sort: 4
