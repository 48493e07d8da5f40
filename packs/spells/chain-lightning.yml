name: Chain Lightning
type: spell
icon: chain-lightning
system:
  levels: { magician: 6, necromancer: 6 }
  description: >-
    <p>A bolt hits one target for 1d6 damage per CA level, then leaps to the nearest creature or object, favouring
    metal, and so on. Each leap loses one die, so there are at most as many strikes as the caster has CA levels. Each
    victim takes half on a sorcery save; objects make item saves.</p><p>The bolt never strikes the same thing twice or
    leaves the spell's range. A large tree, iron rod or similar conductor earths it. It can leap back to a caster who
    stands too near the first target, or when nothing else is left in range.</p>
  actions:
    - name: First strike
      range: { unit: feet, value: "240" }
      targets: { count: "1" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (@ca)d6, element: lightning }
      note: The bolt then leaps to the nearest creature or object, favouring metal.
    - name: Strike 2
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>1" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-1))d6", element: lightning }
      spends: "0"
    - name: Strike 3
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>2" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-2))d6", element: lightning }
      spends: "0"
    - name: Strike 4
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>3" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-3))d6", element: lightning }
      spends: "0"
    - name: Strike 5
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>4" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-4))d6", element: lightning }
      spends: "0"
    - name: Strike 6
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>5" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-5))d6", element: lightning }
      spends: "0"
    - name: Strike 7
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>6" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-6))d6", element: lightning }
      spends: "0"
    - name: Strike 8
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>7" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-7))d6", element: lightning }
      spends: "0"
    - name: Strike 9
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>8" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-8))d6", element: lightning }
      spends: "0"
    - name: Strike 10
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>9" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-9))d6", element: lightning }
      spends: "0"
    - name: Strike 11
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-10))d6", element: lightning }
      spends: "0"
    - name: Strike 12
      range: { unit: feet, value: "240" }
      targets: { count: "1", requires: "@ca>11" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: "(max(1, @ca-11))d6", element: lightning }
      spends: "0"
