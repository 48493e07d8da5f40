name: Temporal Acceleration
type: spell
icon: sands-of-time
system:
  levels: { illusionist: 5 }
  description: >-
    <p>For the caster and everyone within 10 feet, time runs six times as fast: each turn in the area counts as an hour.
    The unwilling get a sorcery save.</p><p>Hunger, thirst, sleep, healing, the renewal of spells and the running out
    of other magic all follow the quicker clock. The caster may end it early, and @Link[spells/dispel-phantasm]{Dispel
    Phantasm} breaks it.</p>
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "24" }
      area: { shape: radius, size: "10" }
      targets: { willing: true }
      save: { category: sorcery }
      tags: [willpower, illusion]
      outcomes:
        - { type: effect }
        - { type: effect, to: self, "on": always }
      note: Each turn in the area counts as an hour.
