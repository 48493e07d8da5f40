name: Goodberry
type: spell
icon: berries-bowl
system:
  levels: { druid: 1, witch: 2 }
  description: >-
    <p>Enchants 2d4 of a handful of fresh berries; only the caster or @Link[spells/detect-magic]{Detect Magic} can
    tell which. Each one either feeds a person for a day or heals 1 hp, as the eater wishes. No more than eight can
    heal one person in 24 hours.</p> <p><strong>Reverse (Badberry):</strong> rotten berries look fresh, and each deals
    1 poison damage when eaten. One death (poison) save negates all that are eaten together, and at most eight take
    effect.</p>
  actions:
    - name: Goodberry
      range: { unit: touch }
      duration: { unit: days, value: 1+@ca }
      targets: { side: self }
      table:
        dice: 2d4
        results:
          - { upTo: 8, text: This many berries are enchanted }
    - name: Eat a goodberry
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: "1" }
      spends: "0"
      note: At most eight in 24 hours.
    - name: Badberry
      reverse: true
      range: { unit: touch }
      duration: { unit: days, value: 1+@ca }
      targets: { side: self }
      table:
        dice: 2d4
        results:
          - { upTo: 8, text: This many berries are enchanted }
    - name: Eat a badberry
      reverse: true
      range: { unit: touch }
      targets: { count: "1" }
      save: { category: death }
      tags: [poison]
      outcomes:
        - { type: damage, amount: "1", element: poison }
      spends: "0"
      note: One save covers all the berries eaten together, at 1 damage each, up to 8.
