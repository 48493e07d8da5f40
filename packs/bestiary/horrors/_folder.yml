name: Weird Horrors
sort: 16
