name: Black Tentacles
type: spell
icon: interlaced-tentacles
system:
  levels: { magician: 4, necromancer: 4, witch: 4 }
  description: >-
    <p>One tentacle per CA level bursts from a circle 30 feet across. Each is 10 feet long, with AC 4 and the caster's
    maximum hit points, and lashes at a creature in reach, chosen at random.</p><p>The victim takes 1d6 damage and
    makes a sorcery save. On a success that tentacle vanishes. On a failure it grips for 2d6 damage a round until it
    is destroyed or the spell ends. Being mindless, tentacles go on crushing corpses and can be tricked into seizing a
    tree, barrel or statue.</p>
  actions:
    - range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "@ca" }
      area: { shape: radius, size: "15" }
      targets: { count: "@ca" }
      save: { onSave: other }
      tags: [dodge]
      outcomes:
        - { type: damage, amount: 1d6, on: always }
        - { type: effect, conditions: [restrain], tick: 2d6 }
        - { type: summon, name: Black tentacle, slug: black-tentacle, amount: "@ca", on: always, to: self }
      note:
        Each tentacle picks a victim within 10 feet at random, and vanishes if that victim saves. It has AC 4 and the
        caster's maximum hit points.
