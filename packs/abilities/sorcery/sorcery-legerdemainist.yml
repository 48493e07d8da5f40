name: Sorcery (Legerdemainist)
type: ability
icon: spell-book
system:
  description: "<p>Choose one school at the start: magician, illusionist or pyromancer; the last needs Wisdom 12. Your spell book begins with 1 spell of level 1, and gains another with no roll at levels 3, 5 and 7, and at every level after. You can study others between levels. High Intelligence gives extra spells each day.</p>"
