name: Near-Men and Giants
sort: 8
