name: Illusory Wall of Fire
type: spell
icon: flaming-sheet
system:
  levels: { illusionist: 3, pyromancer: 3 }
  description: >-
    <p>A false wall of flame, up to 1 × 10 × 10 ft, looks and sounds real but gives no heat. A creature that passes
    through takes 2d6 damage as real burns unless it makes a sorcery save, at +4 if an ally who has seen through the
    trick warns it. Creatures of fire are never deceived.</p> <p>Crossing the wall does not end it, but
    @Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/dispel-phantasm]{Dispel Phantasm} does.</p>
  actions:
    - name: Raise the wall
      range: { unit: feet, value: "60" }
      duration: { unit: turns, value: "@ca" }
      area: { shape: line, size: "10", width: "1" }
      targets: { side: self }
      tags: [illusion]
    - name: Pass through
      range: { unit: feet, value: "60" }
      targets: { except: [fiery] }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: 2d6 }
      spends: "0"
    - name: Pass through, warned
      range: { unit: feet, value: "60" }
      targets: { except: [fiery] }
      save: { bonus: "4" }
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: 2d6 }
      spends: "0"
