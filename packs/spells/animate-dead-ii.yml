name: Animate Dead II
type: spell
icon: grave-flowers
system:
  levels: { necromancer: 6 }
  description: >-
    <p>Ghouls (Undead Type 3) dig their way out of human graves, which must be properly dug and at most a week old.
    The caster can raise and control one per 2 CA levels. They follow, fight or stand guard as told until destroyed,
    turned or cut loose by @Link[spells/dispel-magic]{Dispel Magic}.</p><p>When a caster of level 12 who already keeps
    five ghouls raises a sixth, it is a ghast (Type 6) 2 times in 6.</p>
  actions:
    - range: { unit: feet, value: "10" }
      duration: { unit: permanent }
      outcomes:
        - { type: summon, name: Ghoul, slug: ghoul, amount: floor(@ca/2), to: self }
      note: At level 12, a sixth ghoul raised while five are kept is a ghast 2 times in 6.
