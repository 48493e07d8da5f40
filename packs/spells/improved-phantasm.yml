name: Improved Phantasm
type: spell
icon: ghost-ally
system:
  levels: { illusionist: 2 }
  description: >-
    <p>Shows almost any image that fits in a 30 ft cube. It has sound, though no clear speech, and no smell or warmth.
    Only living creatures with at least an animal's wits are fooled: not undead, constructs, oozes or the like.</p>
    <p>An illusory monster or hazard deals each victim up to 1d4 damage per CA a round, and the wounds outlast the
    spell. Such a monster is AC 8 and vanishes when hit. There is a sorcery save only if the referee finds the
    illusion implausible; whoever succeeds sees a flickering, transparent image and takes no harm.</p> <p>The caster
    can move it anywhere in range, which takes full attention but allows walking at half speed. It lasts 2 rounds
    beyond the caster's concentration. A touch, @Link[spells/dispel-magic]{Dispel Magic} or
    @Link[spells/dispel-phantasm]{Dispel Phantasm} ends it.</p>
  actions:
    - name: Create the illusion
      range: { unit: feet, value: "240" }
      duration: { unit: concentration }
      area: { shape: square, size: "30" }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: effect, to: self }
        - type: effect
          name: Fading illusion
          duration: { unit: rounds, value: "2" }
          afterwards: true
          to: self
    - name: Wound believers
      range: { unit: feet, value: "240" }
      targets: { except: [undead, construct, ooze, mindless] }
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: (@ca)d4 }
      spends: "0"
    - name: Wound doubters
      range: { unit: feet, value: "240" }
      targets: { except: [undead, construct, ooze, mindless] }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: (@ca)d4 }
      spends: "0"
