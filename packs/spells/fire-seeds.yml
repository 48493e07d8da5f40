name: Fire Seeds
type: spell
icon: acorn
system:
  levels: { druid: 6, pyromancer: 6 }
  description: >-
    <p>Enchants either four nuts or six berries. Any left unused after 1 turn per CA lose their power.</p>
    <ul><li><strong>Nut:</strong> thrown up to 40 ft with an attack roll, adding Dexterity. A hit deals 2d8 fire
    damage to the target, with no save, and to everyone within 10 ft of it, who may make a sorcery save for half. A
    miss wastes the nut.</li><li><strong>Berry:</strong> placed within range by anyone, and set off by a word that the
    caster chooses. Each deals 1d8 fire damage in a burst 10 ft across (sorcery save for half). Berries may be spread
    out, or heaped so that their damage adds up.</li></ul>
  actions:
    - name: Enchant four nuts or six berries
      range: { unit: feet, value: "40" }
      duration: { unit: turns, value: "@ca" }
      targets: { side: self }
    - name: Throw a nut
      range: { unit: feet, value: "40" }
      targets: { count: "1" }
      attack: { kind: ray }
      outcomes:
        - { type: damage, amount: 2d8, element: fire }
      spends: "0"
      note: On a hit, use the nut's burst for everyone else within 10 ft.
    - name: Nut's burst
      range: { unit: feet, value: "40" }
      area: { shape: radius, size: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 2d8, element: fire }
      spends: "0"
      note: Leave out the creature that was struck.
    - name: Set off a berry
      range: { unit: feet, value: "40" }
      area: { shape: radius, size: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 1d8, element: fire }
      spends: "0"
    - name: Set off six heaped berries
      range: { unit: feet, value: "40" }
      area: { shape: radius, size: "5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 6d8, element: fire }
      spends: "0"
