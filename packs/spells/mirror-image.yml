name: Mirror Image
type: spell
icon: shadow-follower
system:
  levels: { magician: 2, illusionist: 1 }
  description: >-
    <p>Makes 1d4+1 perfect doubles that copy the caster and keep seeming to change places, so that no blow given or
    taken shows which is real. Each attack on the caster is equally likely to be aimed at the caster or at any one
    double. A double is AC 9, adjusted by the caster's Dexterity, and vanishes when hit.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: 2*@ca }
      tags: [illusion]
      outcomes:
        - { type: summon, name: Mirror image, slug: mirror-image, amount: 1d4+1, to: self }
      note: Choose at random between the caster and the doubles for each attack. A double is AC 9, with the caster's
        Dexterity, and vanishes when hit.
