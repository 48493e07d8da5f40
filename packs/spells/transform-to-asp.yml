name: Transform to Asp
type: spell
icon: sand-snake
system:
  levels: { necromancer: 6 }
  description: >-
    <p>Sloughing off skin and belongings, the caster becomes a giant asp some 12 feet long, with all its physical and
    special abilities, and is healed of all damage. @Link[spells/true-seeing]{True Seeing} shows the truth.</p><p>The
    form lasts as long as desired, though more than a week of it risks the caster's humanity. @Link[spells/dispel-magic]{Dispel
    Magic} ends it. So does falling to 0 hit points, which leaves the caster naked and unconscious.</p>
  actions:
    - range: { unit: self }
      duration: { unit: special }
      outcomes:
        - { type: heal, amount: "@lost" }
        - { type: effect, conditions: [transformed] }
      castingTime: 1 turn
      note: Use the giant asp's abilities. Ends at will or at 0 hit points.
