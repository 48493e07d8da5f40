name: Inflict Madness
type: spell
icon: screaming
system:
  levels: { illusionist: 5, necromancer: 4 }
  description: >-
    <p>A touched human or humanoid who fails a sorcery save goes insane; roll 1d20 for the form that it takes. From a
    cleric or necromancer this is a curse, which @Link[spells/remove-curse]{Remove Curse} lifts. From an illusionist
    it is a waking nightmare, which @Link[spells/dispel-phantasm]{Dispel Phantasm} ends.
    @Link[spells/cure-madness]{Cure Madness} heals either.</p>
  actions:
    - name: As a curse
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1", only: [human, humanoid] }
      attack: { kind: touch }
      save: {}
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
    - name: As a nightmare
      range: { unit: touch }
      duration: { unit: permanent }
      targets: { count: "1", only: [human, humanoid] }
      attack: { kind: touch }
      save: {}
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
      tags: [willpower, illusion]
      outcomes:
        - { type: effect, conditions: [madness] }
