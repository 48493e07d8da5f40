name: Summon Invisible Stalker
type: spell
icon: invisible
system:
  levels: { magician: 6, necromancer: 6, witch: 6 }
  description: >-
    <p>An unseen being from another dimension, 8 feet tall, takes on one mission, such as guarding or killing. It unfailingly
    follows any trail no older than two weeks. It serves until the work is done, it is slain, or @Link[spells/dispel-magic]{Dispel
    Magic} removes it.</p><p>It is clever and spiteful. Given a task of a week or longer, it keeps to the wording while
    twisting the purpose.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: special }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "1", name: Invisible stalker, slug: invisible-stalker }
