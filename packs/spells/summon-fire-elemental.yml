name: Summon Fire Elemental
type: spell
icon: ifrit
system:
  levels: { druid: 6, pyromancer: 6 }
  description: >-
    <p>Once a day at most, the caster calls a class II fire elemental; on 1 in 6, two fire salamanders come instead. Either
    works or fights as ordered and never rebels, so the caster needs no concentration or magic circle.</p>
  actions:
    - range: { unit: feet, value: "240" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 1, text: Two fire salamanders }
          - { upTo: 6, text: A class II fire elemental }
      outcomes:
        - {
            type: summon,
            amount: "1",
            name: Fire elemental (class II),
            slug: fire-elemental-class-ii,
            requires: "@roll>1",
          }
        - { type: summon, amount: "2", name: Fire salamander, slug: fire-salamander, requires: "@roll=1" }
      castingTime: 1 turn
      note: Once a day.
