name: Spawn Demi-Shadow Monsters
type: spell
icon: shadow-grasp
system:
  levels: { illusionist: 5 }
  description: >-
    <p>Half-real monsters of one kind form from negative energy, with total HD no greater than the caster's CA. Whatever
    they imitate, they have AC 7, roll a d6 for each Hit Die, and use its physical attacks without venom or other special
    powers.</p><p>They are hurt only by magical weapons, silver weapons (for double damage), creatures of 6 HD or more,
    and spells that do physical damage. @Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/dispel-phantasm]{Dispel
    Phantasm} banishes one.</p>
  actions:
    - name: Warriors
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Demi-shadow warrior, slug: demi-shadow-warrior, amount: "@ca" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 7 and d6 Hit Dice.
    - name: Wolves
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Demi-shadow wolf, slug: demi-shadow-wolf, amount: "max(1, floor(@ca/2))" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 7 and d6 Hit Dice.
    - name: Owl bears
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Demi-shadow owl bear, slug: demi-shadow-owl-bear, amount: "max(1, floor(@ca/5))" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 7 and d6 Hit Dice.
