name: Animate Carrion III
type: spell
icon: dinosaur-bones
system:
  levels: { necromancer: 5 }
  description: >-
    <p>The remains of Large or smaller natural amphibians, birds, mammals or reptiles rise as animal skeletons,
    whatever flesh is left on them. The caster can raise and keep 3 HD of them per CA level. They have none of their
    living powers, such as flight, musk or venom.</p><p>They follow the caster and obey one-word orders until
    destroyed, turned or cut loose by @Link[spells/dispel-magic]{Dispel Magic}. They are turned as Undead Type 2 if
    Large, Type 1 if Medium and Type 0 if Small.</p>
  actions:
    - name: Large animals
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Large animal skeleton, slug: large-animal-skeleton, amount: "max(1, floor(3*@ca/4))" }
      note: This is the most that can be kept at once, and each needs a carcass.
    - name: Medium animals
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Medium animal skeleton, slug: medium-animal-skeleton, amount: "max(1, floor(3*@ca/2))" }
      note: This is the most that can be kept at once, and each needs a carcass.
    - name: Small animals
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Small animal skeleton, slug: small-animal-skeleton, amount: "3*@ca" }
      note: This is the most that can be kept at once, and each needs a carcass.
