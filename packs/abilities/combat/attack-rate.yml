name: Attack Rate
type: ability
icon: crossed-swords
system:
  description: "<p>You make 1 melee attack a round up to level 6, and 3 every 2 rounds from level 7. A mastered weapon is faster still: 3/2, then 2/1.</p>"
  modifiers:
    - { stat: rate, mode: set, value: "pick(ceil(@level/6), 1, 1.5)", when: [melee] }
