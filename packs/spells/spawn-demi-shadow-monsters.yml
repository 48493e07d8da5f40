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
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, amount: "1", name: Demi-shadow monster }
      note: One monster or several of a kind, up to CA Hit Dice in all; AC 7, d6 Hit Dice.
