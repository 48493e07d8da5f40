name: Spawn Shadow Monsters
type: spell
icon: evil-minion
system:
  levels: { illusionist: 4 }
  description: >-
    <p>Half-real monsters of one kind form from negative energy, with total HD no greater than the caster's CA. Whatever
    they imitate, they have AC 9, roll a d4 for each Hit Die, and use its physical attacks without venom or other special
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
        - { type: summon, name: Shadow warrior, slug: shadow-warrior, amount: "@ca" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 9 and d4 Hit Dice.
    - name: Wolves
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Shadow wolf, slug: shadow-wolf, amount: "max(1, floor(@ca/2))" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 9 and d4 Hit Dice.
    - name: Owl bears
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Shadow owl bear, slug: shadow-owl-bear, amount: "max(1, floor(@ca/5))" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 9 and d4 Hit Dice.
