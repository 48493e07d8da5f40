name: Phantasm
type: spell
icon: floating-ghost
system:
  levels: { magician: 3, illusionist: 1, witch: 3 }
  description: >-
    <p>Shows almost any image that fits in a 20 ft cube. It has no sound, smell or warmth, which may give it away.
    Only living creatures with at least an animal's wits are fooled: not undead, constructs, oozes or the like.</p>
    <p>An illusory monster or hazard deals each victim up to 1d4 damage plus 1 per CA a round, and the wounds outlast
    the spell. Such a monster is AC 9 and vanishes when hit. There is a sorcery save only if the referee finds the
    illusion implausible; whoever succeeds sees a flickering, transparent image and takes no harm.</p> <p>The caster
    can move it anywhere in range, but must stand still to do so. It lasts while the caster concentrates. A touch,
    @Link[spells/dispel-magic]{Dispel Magic} or @Link[spells/dispel-phantasm]{Dispel Phantasm} ends it.</p>
  actions:
    - name: Create the illusion
      range: { unit: feet, value: "240" }
      duration: { unit: concentration }
      area: { shape: square, size: "20" }
      targets: { side: self }
      tags: [illusion]
    - name: Wound believers
      range: { unit: feet, value: "240" }
      targets: { except: [undead, construct, ooze, mindless] }
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: 1d4+@ca }
      spends: "0"
    - name: Wound doubters
      range: { unit: feet, value: "240" }
      targets: { except: [undead, construct, ooze, mindless] }
      save: {}
      tags: [willpower, illusion]
      outcomes:
        - { type: damage, amount: 1d4+@ca }
      spends: "0"
