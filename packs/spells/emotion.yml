name: Emotion
type: spell
icon: drama-masks
system:
  levels: { illusionist: 4 }
  description: >-
    <p>Humans and near-humans in a circle 30 feet across are gripped by one feeling, chosen at the casting, unless
    they make a sorcery save; the willing need not roll. It lasts while the caster stands still and does nothing else,
    for at most 1 round per CA level.</p><ul><li><strong>Despair.</strong> Victims turn back, surrender and give in to
    any demand that is not wholly against their nature.</li><li><strong>Fear.</strong> Victims flee as from
    @Link[spells/fear]{Fear}, and drop what they hold 3 times in 6. The save is at −2, or +2 in all for those of 6 HD
    or more. It cancels furious hatred and a berserker's rage.</li><li><strong>Furious hatred.</strong> Subjects gain
    +1 on attack rolls and +3 damage, take −4 to AC, and fight on whatever the cost.</li></ul>
  actions:
    - name: Despair
      range: { unit: feet, value: "180" }
      duration: { unit: special }
      area: { shape: radius, size: "15" }
      targets: { only: [human, humanoid] }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Despair, duration: { unit: rounds, value: "@ca" } }
      note: It ends at once if the caster stops concentrating.
    - name: Fear
      range: { unit: feet, value: "180" }
      duration: { unit: special }
      area: { shape: radius, size: "15" }
      targets: { only: [human, humanoid] }
      save: { bonus: 4*(@hd>=6)-2 }
      table:
        dice: 1d6
        results:
          - { upTo: 3, text: Drops what it holds }
          - { upTo: 6, text: Keeps hold of its things }
      tags: [willpower, fear]
      outcomes:
        - { type: cure, conditions: [rage] }
        - { type: effect, name: Fear, conditions: [fear], duration: { unit: rounds, value: "@ca" } }
      note: It ends at once if the caster stops concentrating.
    - name: Furious hatred
      range: { unit: feet, value: "180" }
      duration: { unit: special }
      area: { shape: radius, size: "15" }
      targets: { only: [human, humanoid], willing: true }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - type: effect
          name: Furious hatred
          conditions: [rage]
          duration: { unit: rounds, value: "@ca" }
          modifiers:
            - { stat: attack, value: "1" }
            - { stat: damage, value: "3" }
            - { stat: ac, value: "-4" }
      note: It ends at once if the caster stops concentrating.
