name: Block Missile
type: ability
icon: arrows-shield
system:
  description: <p>Drop what you hold and make an avoidance save to knock aside an arrow, bolt, bullet or thrown weapon, or even a magic missile or acid arrow. You have as many tries in a round as you have levels. Boulders and siege shot are too big to stop.</p>
  actions:
    - range: { unit: self }
      save: { category: avoidance }
      tags: [dodge]
      note: A save blocks 1 missile. The monk’s hands must be empty, and each level allows 1 try a round.
