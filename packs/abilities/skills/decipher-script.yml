name: Decipher Script
type: ability
icon: scroll-unfurled
system:
  description: <p>Puzzle out a map, a cipher or writing in a tongue that you do not know. A very old or alien script may give you nothing to work from.</p><p>The chance in 12 is 0, 1, 2, 3, 4 and 5, at levels 1, 3, 5, 7, 9 and 11 in turn. Intelligence 16 or more adds 1.</p>
  skill: decipherScript
  actions:
    - range: { unit: self }
      check: { dice: 1d12, chance: "@skill", secret: true }
