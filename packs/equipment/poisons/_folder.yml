name: Poisons and Remedies
sort: 19
