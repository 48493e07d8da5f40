name: Them
type: spell
icon: ant
system:
  levels: { cleric: 4, druid: 4 }
  description: >-
    <p>Ordinary ants grow into shrilling giant ants: up to two at CA 7, three at CA 9 and four at CA 11. They can act
    after 1 round, follow simple orders and never hurt the caster. Without orders they attack whoever is closest, ally
    or not.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: 2*@ca }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: "max(1, min(4, floor((@ca-3)/2)))", name: Giant ant, slug: giant-ant }
      note: The ants can act after 1 round.
