name: Animate Dead
type: spell
icon: raise-zombie
system:
  levels: { magician: 5, cleric: 3, necromancer: 4, witch: 5 }
  description: >-
    <p>Human or humanoid remains rise as skeletons (Undead Type 1) or zombies (Type 2); a zombie needs the whole
    corpse of a human or cave-man. The caster can raise and control one per CA level. Given the right bones, the
    caster may choose one large skeleton per 3 CA levels or one giant skeleton per 6 instead.</p><p>They follow, fight
    or stand guard as told until destroyed, turned or cut loose by @Link[spells/dispel-magic]{Dispel Magic}.</p>
  actions:
    - name: Skeletons
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Skeleton, slug: skeleton, amount: "@ca", to: self }
    - name: Zombies
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Zombie, slug: zombie, amount: "@ca", to: self }
    - name: Large skeletons
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Large skeleton, slug: large-skeleton, amount: floor(@ca/3), to: self }
    - name: Giant skeletons
      range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Giant skeleton, slug: giant-skeleton, amount: floor(@ca/6), to: self }
