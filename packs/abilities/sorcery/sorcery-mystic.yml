name: Sorcery (Mystic)
type: ability
icon: prayer
system:
  description: <p>You memorise spells of your class’s school through devotion, and need no spell book. Initiation reveals 3 spells of level 1, and each new level reveals 3 more with no roll; a priest gains 4 each time. You can study others between levels. High Wisdom gives extra spells each day.</p>
