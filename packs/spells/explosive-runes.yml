name: Explosive Runes
type: spell
icon: rune-stone
system:
  levels: { magician: 3, necromancer: 3, pyromancer: 3, witch: 3 }
  description: >-
    <p>Runes guard a book, map, scroll or other writing. When anyone but the caster reads it, they go off once,
    destroying it and dealing 5d6 damage. The reader has no save; others within 10 feet take half on a sorcery
    save.</p><p>A sorcerer who inspects the writing first spots them 1 time in 20 per CA level. A thief who declares
    an attempt to decipher the script sets them off by succeeding. The caster can erase them at will, and
    @Link[spells/dispel-magic]{Dispel Magic} removes them.</p>
  actions:
    - name: Inscribe the runes
      range: { unit: touch }
      duration: { unit: permanent }
      area: { shape: radius, size: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 5d6 }
      note: The blast waits until the runes are read; add its victims to this card then. The reader has no save.
    - name: Blast the reader
      range: { unit: special }
      targets: { count: "1" }
      outcomes:
        - { type: damage, amount: 5d6 }
      spends: "0"
    - name: Blast those nearby
      range: { unit: special }
      area: { shape: radius, size: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 5d6 }
      spends: "0"
      note: Leave out the reader, who has no save.
