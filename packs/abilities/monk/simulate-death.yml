name: Simulate Death
type: ability
icon: dead-head
system:
  description: <p>You can sink into a trance that nobody can tell from death, for 1 turn plus 1 turn a level. You are cold, with no pulse or breath, yet still sense what goes on around you. You may wake when you like, but cannot walk or talk for 1 turn after.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: 1 + @level }
      note: After waking, 1 turn passes before the monk can walk or talk.
