name: Cure Madness
type: spell
icon: brain
system:
  levels: { cleric: 5 }
  description: >-
    <p>Any insanity ends, whether its cause was natural or magical.</p><p><strong>Reverse:
    @Link[spells/inflict-madness]{Inflict Madness}.</strong> A human or humanoid that is touched and fails a sorcery
    save suffers a random, lasting madness. @Link[spells/remove-curse]{Remove Curse} or Cure Madness lifts it.</p>
  actions:
    - name: Cure Madness
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [madness] }
    - name: Inflict Madness
      reverse: true
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1", only: [human, humanoid] }
      attack: { kind: touch }
      save: { category: sorcery }
      table:
        dice: 1d20
        results:
          - { upTo: 1, text: Catatonia }
          - { upTo: 2, text: Delusion }
          - { upTo: 3, text: Dipsomania }
          - { upTo: 4, text: Hallucination }
          - { upTo: 5, text: Hebephrenia }
          - { upTo: 6, text: Homicidal mania }
          - { upTo: 7, text: Kleptomania }
          - { upTo: 8, text: Lunacy }
          - { upTo: 9, text: Mania }
          - { upTo: 10, text: Manic depression }
          - { upTo: 11, text: Megalomania }
          - { upTo: 12, text: Melancholia }
          - { upTo: 13, text: Monomania }
          - { upTo: 14, text: Paranoia }
          - { upTo: 15, text: Pathological gambling }
          - { upTo: 16, text: Pathological lying }
          - { upTo: 17, text: Sadomasochism }
          - { upTo: 18, text: Schizoidism }
          - { upTo: 19, text: Schizophrenia }
          - { upTo: 20, text: Suicidal mania }
      tags: [willpower, curse]
      outcomes:
        - { type: effect, conditions: [madness, curse] }
