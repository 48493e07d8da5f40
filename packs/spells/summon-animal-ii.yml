name: Summon Animal II
type: spell
icon: polar-bear
system:
  levels: { druid: 5 }
  description: >-
    <p>Animals of a kind that the caster names appear, such as 1 polar bear, 1 tiger or 3 dire wolves. They must straight
    away be given one simple task in a single sentence, for instance to fight, guard or labour. They understand, obey,
    and vanish when it is done.</p>
  actions:
    - name: Polar bear
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Polar bear, slug: polar-bear }
    - name: Tiger
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Tiger, slug: tiger }
    - name: Dire wolves
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "3", name: Dire wolf, slug: dire-wolf }
