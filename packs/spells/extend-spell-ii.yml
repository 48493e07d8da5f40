name: Extend Spell II
type: spell
icon: sands-of-time
system:
  levels: { magician: 5, pyromancer: 5 }
  description: >-
    <p>Cast in the round after a spell of level 1–4, this makes that spell last half as long again.</p>
  actions:
    - range: { unit: special }
      duration: { unit: special }
