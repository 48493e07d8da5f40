name: Provisions
sort: 9
