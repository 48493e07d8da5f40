name: Druidic Tongue
type: ability
icon: rune-stone
system:
  description: <p>You speak the druids’ secret language. Only those of level 9 or higher are allowed to write its runes.</p>
