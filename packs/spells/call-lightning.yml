name: Call Lightning
type: spell
icon: lightning-storm
system:
  levels: { druid: 3 }
  description: >-
    <p>After 1 turn of casting, outdoors and under rain, storm or heavy cloud, the caster can bring down one bolt
    every 12 rounds, to a total of one per CA level. A bolt deals 2d8 damage plus 1d8 per CA level to its target and
    everything within 10 feet, halved by a sorcery save.</p><p>No concentration is needed: the caster may move, fight
    and cast between bolts.</p>
  actions:
    - name: First bolt
      range: { unit: feet, value: "360" }
      duration: { unit: rounds, value: 12*@ca }
      area: { shape: radius, size: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (2+@ca)d8, element: lightning }
      castingTime: 1 turn
      note: Only outdoors, under rain, storm or heavy cloud.
    - name: Later bolt
      range: { unit: feet, value: "360" }
      area: { shape: radius, size: "10" }
      save: { onSave: half }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: (2+@ca)d8, element: lightning }
      spends: "0"
      note: One bolt every 12 rounds.
