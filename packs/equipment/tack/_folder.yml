name: Tack and Harness
sort: 12
