name: Followers and Strongholds
sort: 10
