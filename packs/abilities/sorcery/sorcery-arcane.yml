name: Sorcery (Arcane)
type: ability
icon: spell-book
system:
  description: <p>You memorise spells of your class’s school from a spell book, which starts with 3 spells of level 1. Each new level adds 1 more with no roll, and you can study others between levels. High Intelligence gives extra spells each day.</p>
