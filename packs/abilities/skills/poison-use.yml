name: Poison Use
type: ability
icon: dripping-knife
system:
  description: <p>You are trained to kill with poison. Some guilds sell it, and given a vessel you can take the venom from a dead snake, spider or giant insect.</p>
