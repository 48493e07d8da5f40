name: Horsemanship
type: ability
icon: horse-head
system:
  description: <p>You are at home in the saddle, and can fight from it. A barbarian can master the most wilful mount and shoot as well as strike from its back; a cataphract or paladin can put a horse through deft turns in battle and ride in a close-packed charge.</p>
