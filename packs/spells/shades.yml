name: Shades
type: spell
icon: spectre
system:
  levels: { illusionist: 6 }
  description: >-
    <p>Half-real monsters of one kind form from negative energy, with total HD no greater than the caster's CA. Whatever
    they imitate, they have AC 5, roll a d8 for each Hit Die, and use its physical attacks without venom or other special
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
        - { type: summon, name: Shade warrior, slug: shade-warrior, amount: "@ca" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 5 and d8 Hit Dice.
    - name: Wolves
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Shade wolf, slug: shade-wolf, amount: "max(1, floor(@ca/2))" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 5 and d8 Hit Dice.
    - name: Owl bears
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Shade owl bear, slug: shade-owl-bear, amount: "max(1, floor(@ca/5))" }
      note: Any other kind will serve, up to CA Hit Dice in all, with AC 5 and d8 Hit Dice.
