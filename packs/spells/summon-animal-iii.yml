name: Summon Animal III
type: spell
icon: saber-toothed-cat-head
system:
  levels: { druid: 6 }
  description: >-
    <p>Animals of a kind that the caster names appear, such as 1 cave bear, 1 sabre-tooth or 2 winter wolves. They must
    straight away be given one simple task in a single sentence, for instance to fight, guard or labour. They understand,
    obey, and vanish when it is done.</p>
  actions:
    - name: Cave bear
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Cave bear, slug: cave-bear }
    - name: Sabre-tooth
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Sabre-tooth, slug: sabre-toothed-tiger }
    - name: Winter wolves
      range: { unit: feet, value: "240" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "2", name: Winter wolf, slug: winter-wolf }
