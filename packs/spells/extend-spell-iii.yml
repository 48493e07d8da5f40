name: Extend Spell III
type: spell
icon: extra-time
system:
  levels: { magician: 6, pyromancer: 6 }
  description: >-
    <p>Cast in the round after another spell, this makes that spell last twice as long if it is of level 1–3, or half
    as long again if it is of level 4–5.</p>
  actions:
    - range: { unit: special }
      duration: { unit: special }
