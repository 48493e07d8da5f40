name: Extend Spell I
type: spell
icon: hourglass
system:
  levels: { magician: 4, pyromancer: 4 }
  description: >-
    <p>Cast in the round after a spell of level 1–3, this makes that spell last half as long again.</p>
  actions:
    - range: { unit: special }
      duration: { unit: special }
