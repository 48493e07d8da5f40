name: Decipher Language
type: spell
icon: scroll-unfurled
system:
  levels: { magician: 1, illusionist: 1, necromancer: 1, pyromancer: 1, witch: 1 }
  description: >-
    <p>The caster can read any written language, and can work out treasure maps and secret symbols. Magical writing
    stays unreadable.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "@ca" }
