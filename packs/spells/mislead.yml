name: Mislead
type: spell
icon: duality
system:
  levels: { illusionist: 6 }
  description: >-
    <p>Cast on the move. The caster turns invisible and is free to slip away, while a lifelike double carries on,
    leaves tracks and speaks as the caster wills. Attacks on the double seem to be dodged, blocked or magically
    turned. No save exposes it, but @Link[spells/dispel-phantasm]{Dispel Phantasm} disrupts it. When the spell ends,
    the double goes and the caster reappears.</p>
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@ca" }
      tags: [illusion]
      outcomes:
        - { type: effect, conditions: [invisible] }
        - { type: summon, name: Illusory double, slug: illusory-double, amount: "1", to: self }
