name: Sorcery (Bard)
type: ability
icon: harp
system:
  description: "<p>You keep druid and illusionist spells in memory as songs, and need no book. Odd levels bring druid spells and even levels illusionist spells, with no roll: 1 each time up to level 8, then 2.</p><p>You can study others, using Wisdom for druid spells and Intelligence for illusionist ones, but from a teacher such as an older bard and never from books or scrolls. Neither attribute gives you extra spells each day.</p>"
