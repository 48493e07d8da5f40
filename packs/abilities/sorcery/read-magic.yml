name: Read Magic
type: ability
icon: rune-stone
system:
  description: <p>You can make out magical writing and sigils, such as a sorcerer’s mark on a blade, door or wall.</p>
