name: Ward Off Insects
type: spell
icon: scarab-beetle
system:
  levels: { druid: 4 }
  description: >-
    <p>An unseen barrier keeps ordinary insects 10 feet from the caster. Giant ones, and those of 2 HD or more, make a
    sorcery save: on a failure they flee, and on a success they act freely but take 1d6 damage on entering. Spiders and
    centipedes are unaffected.</p>
  actions:
    - name: Raise the barrier
      range: { unit: self }
      duration: { unit: turns, value: "@ca" }
      area: { shape: radius, size: "10" }
      targets: { only: [insect] }
      save: { category: sorcery, onSave: other, requires: "@hd>=2" }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Warded off, conditions: [fear] }
        - { type: damage, amount: 1d6, "on": save }
        - { type: effect, to: self, "on": always }
      note: A giant insect may save whatever its HD. Spiders and centipedes are unaffected.
    - name: An insect approaches
      range: { unit: feet, value: "10" }
      duration: { unit: turns, value: "@ca" }
      targets: { only: [insect] }
      save: { category: sorcery, onSave: other, requires: "@hd>=2" }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Warded off, conditions: [fear] }
        - { type: damage, amount: 1d6, "on": save }
      spends: "0"
      note: A giant insect may save whatever its HD. Spiders and centipedes are unaffected.
