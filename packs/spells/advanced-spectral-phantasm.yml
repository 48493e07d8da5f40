name: Advanced Spectral Phantasm
type: spell
icon: spark-spirit
system:
  levels: { illusionist: 5 }
  description: >-
    <p>An illusion of almost anything fills up to a 50-foot cube, with any of sight, sound, smell and temperature. It
    can shout, roar or say one sentence of up to nine words, articles not counted. Only living creatures with at least
    an animal's wits are fooled; undead, constructs and oozes are not.</p><p>It lasts unattended. Steering it takes
    the caster's whole attention, though a half-speed walk is allowed. A touch or @Link[spells/dispel-phantasm]{Dispel
    Phantasm} ends it. An illusory monster fights on by itself, has AC 6 and vanishes when hit.</p><p>An illusory
    monster or hazard deals each victim up to 1d8 damage per CA level a round, and the wounds outlast the spell. There
    is no save unless the referee finds the scene implausible. Whoever then makes a sorcery save sees only a
    flickering, see-through image.</p>
  actions:
    - name: Create the illusion
      range: { unit: feet, value: "240" }
      duration: { unit: permanent }
      area: { shape: square, size: "50" }
      targets: { only: [living], except: [undead, construct, ooze, mindless] }
      tags: [willpower, illusion]
    - name: Harm believers
      range: { unit: feet, value: "240" }
      targets: { only: [living], except: [undead, construct, ooze, mindless] }
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: (@ca)d8 }
      spends: "0"
      note: This is the most that the illusion can deal in a round.
    - name: Disbelieve
      range: { unit: feet, value: "240" }
      targets: { only: [living], except: [undead, construct, ooze, mindless] }
      save: { category: sorcery }
      tags: [willpower, illusion]
      spends: "0"
      note: Only if the referee finds the illusion implausible.
