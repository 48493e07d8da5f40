name: Folklore
type: ability
icon: book-cover
system:
  description: <p>You may recall a scrap of legend about an old relic, place or marvel. The referee decides whether there is anything to know, how much, and how true it is.</p>
