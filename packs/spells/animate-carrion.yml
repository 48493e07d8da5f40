name: Animate Carrion
type: spell
icon: animal-skull
system:
  levels: { necromancer: 1 }
  description: >-
    <p>The remains of Small natural amphibians, birds, mammals or reptiles rise as animal skeletons, whatever flesh is
    left on them. The caster can raise and keep 1 HD of them per CA level. They have none of their living powers, such
    as flight, musk or venom.</p><p>They follow the caster and obey one-word orders until destroyed, turned or cut
    loose by @Link[spells/dispel-magic]{Dispel Magic}. They are turned as Undead Type 0.</p>
  actions:
    - name: Small animals
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Small animal skeleton, slug: small-animal-skeleton, amount: "@ca" }
      note: This is the most that can be kept at once, and each needs a carcass.
