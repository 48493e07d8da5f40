name: Legend Lore
type: spell
icon: book-aura
system:
  levels: { magician: 6, pyromancer: 6 }
  description: >-
    <p>The caster asks about an artefact or place, and the spell fails unless the referee judges it legendary. The
    answer comes in a dream or vision 1d10 days later, rolled in secret. It is often cryptic, such as a verse, riddle,
    symbol or picture.</p>
  actions:
    - range: { unit: self }
      duration: { unit: special }
      note: The referee secretly rolls 1d10 for the days until the vision.
