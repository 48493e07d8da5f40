name: Exploding Skull
type: spell
icon: skull-crack
system:
  levels: { necromancer: 3, witch: 3 }
  description: >-
    <p>A clean human or humanoid skull is primed. It bursts when a living creature other than the caster touches it,
    or after 1 turn regardless. Negative energy deals 1d6 damage per CA level to all within 25 feet, halved by a
    sorcery save.</p><p>It can also be thrown like a flask, and bursts where it lands. To land it on a target, roll
    1d20 with the Dexterity modifier: 7 hits one that is stationary, 9 a Large one, 11 a Medium one and 13 a Small
    one. Ranges are 10/20/30, at −2 for medium and −5 for long.</p>
  actions:
    - name: Prime and throw
      range: { unit: touch }
      duration: { unit: special }
      area: { shape: radius, size: "25" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: negative }
      note: Roll to hit as for a flask, and centre the burst where the skull lands.
    - name: Prime and leave
      range: { unit: touch }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: effect, name: Skull primed, duration: { unit: turns, value: "1" } }
      note: It bursts when touched by another, when thrown, or after 1 turn.
    - name: The skull bursts
      range: { unit: special }
      area: { shape: radius, size: "25" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: negative }
        - { type: cure, slug: exploding-skull, on: always, to: self }
      spends: "0"
