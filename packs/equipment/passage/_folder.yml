name: Passage
sort: 16
