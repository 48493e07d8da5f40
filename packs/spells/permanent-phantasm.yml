name: Permanent Phantasm
type: spell
icon: spectre
system:
  levels: { illusionist: 6 }
  description: >-
    <p>Shows almost any image that fits in a 60 ft cube. It can have sound, smell and temperature, and may shout, roar
    or say a sentence of up to nine words, not counting articles. Only living creatures with at least an animal's wits
    are fooled: not undead, constructs, oozes or the like.</p> <p>An illusory monster or hazard deals each victim up
    to 1d10 damage per CA a round, and the wounds outlast the spell. Such a monster is AC 5 and vanishes when hit.
    There is a sorcery save only if the referee finds the illusion implausible; whoever succeeds sees a flickering,
    transparent image and takes no harm.</p> <p>It lasts and fights without the caster. Steering it takes full
    attention, but allows walking at half speed. A touch or @Link[spells/dispel-phantasm]{Dispel Phantasm} ends
    it.</p>
  actions:
    - name: Create the illusion
      range: { unit: feet, value: "240" }
      duration: { unit: permanent }
      area: { shape: square, size: "60" }
      targets: { side: self }
      tags: [illusion]
    - name: Wound believers
      range: { unit: feet, value: "240" }
      targets: { except: [undead, construct, ooze, mindless] }
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: (@ca)d10 }
      spends: "0"
    - name: Wound doubters
      range: { unit: feet, value: "240" }
      targets: { except: [undead, construct, ooze, mindless] }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: (@ca)d10 }
      spends: "0"
