name: Ammunition
sort: 4
