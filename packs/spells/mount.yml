name: Mount
type: spell
icon: horse-head
system:
  levels: { magician: 1 }
  description: >-
    <p>A tame riding horse or camel, as the caster prefers, appears and serves until the spell ends. On 2 in 6 it
    comes saddled and harnessed, perhaps borrowed from under some distant rider.</p>
  actions:
    - name: Riding horse
      range: { unit: feet, value: "10" }
      duration: { unit: turns, value: 3*@ca }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 2, text: With saddle and harness }
          - { upTo: 6, text: Without saddle or harness }
      outcomes:
        - { type: summon, name: Riding horse, slug: riding-horse, amount: "1", to: self }
    - name: Camel
      range: { unit: feet, value: "10" }
      duration: { unit: turns, value: 3*@ca }
      targets: { side: self }
      table:
        dice: 1d6
        results:
          - { upTo: 2, text: With saddle and harness }
          - { upTo: 6, text: Without saddle or harness }
      outcomes:
        - { type: summon, name: Camel, slug: dromedary, amount: "1", to: self }
