name: Animate Carrion II
type: spell
icon: skull-sabertooth
system:
  levels: { necromancer: 3 }
  description: >-
    <p>The remains of Medium or smaller natural amphibians, birds, mammals or reptiles rise as animal skeletons,
    whatever flesh is left on them. The caster can raise and keep 2 HD of them per CA level. They have none of their
    living powers, such as flight, musk or venom.</p><p>They follow the caster and obey one-word orders until
    destroyed, turned or cut loose by @Link[spells/dispel-magic]{Dispel Magic}. They are turned as Undead Type 1 if
    Medium and Type 0 if Small.</p>
  actions:
    - name: Medium animals
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Medium animal skeleton, slug: medium-animal-skeleton, amount: "@ca" }
      note: This is the most that can be kept at once, and each needs a carcass.
    - name: Small animals
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Small animal skeleton, slug: small-animal-skeleton, amount: "2*@ca" }
      note: This is the most that can be kept at once, and each needs a carcass.
