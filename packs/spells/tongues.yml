name: Tongues
type: spell
icon: lips
system:
  levels: { magician: 3, cleric: 4, necromancer: 3, pyromancer: 3, witch: 3 }
  description: >-
    <p>The caster speaks whatever language any intelligent creature within 50 feet does, secret ones included, and remembers
    none of it afterwards.</p><p><strong>Gibberish</strong> (reverse) garbles the speech of everyone else within 50 feet
    who fails a sorcery save.</p>
  actions:
    - name: Tongues
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - { type: effect }
    - name: Gibberish
      reverse: true
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      area: { shape: radius, size: "50" }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Gibberish }
      note: The caster's own speech is unaffected.
