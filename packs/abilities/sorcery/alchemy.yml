name: Alchemy
type: ability
icon: round-bottom-flask
system:
  description: <p>From level 7 you can make potions with a hired alchemist’s help. From level 11 you need no help.</p>
