name: Confusion
type: spell
icon: misdirection
system:
  levels: { magician: 4, illusionist: 4 }
  description: >-
    <p>In a circle 50 feet across, 2d6 creatures, friend or foe, lose their wits. Those of 2 HD or less get no save
    and stay confused throughout; the rest resist with a sorcery save. Leaving the area does not help. Roll for each
    victim as each round begins:</p><table><thead><tr><th>1d10</th><th>The
    victim</th></tr></thead><tbody><tr><td>1</td><td>Wanders off for 1 turn</td></tr><tr><td>2–6</td><td>Stands in a
    daze</td></tr><tr><td>7–9</td><td>Attacks the nearest creature</td></tr><tr><td>10</td><td>Attacks the
    caster</td></tr></tbody></table><p>A victim that is allowed a save tries again each round, unless it has wandered
    off. One success frees it, though it may need 1 round to collect itself.</p>
  actions:
    - name: Confuse
      range: { unit: feet, value: "60" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: radius, size: "25" }
      targets: { count: 2d6 }
      save: { requires: "@hd>=3" }
      table:
        dice: 1d10
        results:
          - { upTo: 1, text: Wanders off for 1 turn }
          - { upTo: 6, text: Stands in a daze }
          - { upTo: 9, text: Attacks the nearest creature }
          - { upTo: 10, text: Attacks the caster }
      tags: [willpower]
      outcomes:
        - { type: effect, conditions: [confusion] }
    - name: Each later round
      range: { unit: special }
      save: { onSave: other, requires: "@hd>=3" }
      table:
        dice: 1d10
        results:
          - { upTo: 1, text: Wanders off for 1 turn }
          - { upTo: 6, text: Stands in a daze }
          - { upTo: 9, text: Attacks the nearest creature }
          - { upTo: 10, text: Attacks the caster }
      tags: [willpower]
      outcomes:
        - { type: cure, slug: confusion, on: save }
      spends: "0"
      note: A victim that has wandered off gets no save. One that saves ignores the table.
