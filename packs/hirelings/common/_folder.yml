name: Common Hirelings
sort: 1
