name: Followers and Strongholds
sort: 9
