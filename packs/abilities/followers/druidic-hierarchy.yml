name: Druidic Hierarchy
type: ability
icon: dolmen
system:
  description: <p>The order has room for 9 druids of level 9, 7 of level 10, 5 of level 11 and 3 of level 12. Unless a place is empty, you gain each of those levels only by beating one who holds it, with weapons or spells, at a holy grove or henge when the heavens are right.</p><p>A loser who lives drops to 1 XP below the level (255,999 for level 9), and cannot challenge for 1 year. The winner takes the rank, and is served by 3 druids of level 3.</p>
