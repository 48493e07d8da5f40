name: Summon Animal I
type: spell
icon: wolf-howl
system:
  levels: { cleric: 6, druid: 4 }
  description: >-
    <p>Animals of a kind that the caster names appear, such as 1 brown bear, 2 mountain lions or 4 wolves. They must straight
    away be given one simple task in a single sentence, for instance to fight, guard or labour. They understand, obey,
    and vanish when it is done.</p>
  actions:
    - name: Brown bear
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Brown bear, slug: brown-bear }
    - name: Mountain lions
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "2", name: Mountain lion, slug: mountain-lion }
    - name: Wolves
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "4", name: Wolf, slug: wolf }
