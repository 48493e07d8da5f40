name: Dance of Beguilement
type: ability
icon: ballerina-shoes
system:
  description: <p>Dance for 1 turn to enthral 1 human or humanoid watcher for each of your levels. Each makes a sorcery save, at −1 if you circle a fire. Those who fail count as stunned and long to please you, for as long as you stay with them.</p><p>You may plant a suggestion in 1 of them, which holds for 24 hours. An unreasonable one allows a second save, to throw off the spell.</p>
  actions:
    - name: Dance
      duration: { unit: special }
      targets: { count: "@level", only: [human, humanoid] }
      save: { category: sorcery }
      tags: [willpower, charm, magical]
      castingTime: 1 turn
      outcomes:
        - { type: effect, name: Beguiled, conditions: [charm, stun] }
      note: Lasts while the witch stays with her victims.
    - name: Dance round a fire
      duration: { unit: special }
      targets: { count: "@level", only: [human, humanoid] }
      save: { category: sorcery, bonus: "-1" }
      tags: [willpower, charm, magical]
      castingTime: 1 turn
      outcomes:
        - { type: effect, name: Beguiled, conditions: [charm, stun] }
      note: Lasts while the witch stays with her victims.
    - name: Plant a suggestion
      duration: { unit: hours, value: "24" }
      targets: { count: "1", only: [human, humanoid] }
      tags: [willpower, charm, magical]
      outcomes:
        - { type: effect, name: Suggestion, conditions: [charm] }
      note: Only on 1 beguiled victim.
    - name: Plant an unreasonable suggestion
      duration: { unit: hours, value: "24" }
      targets: { count: "1", only: [human, humanoid] }
      save: { category: sorcery, onSave: other }
      tags: [willpower, charm, magical]
      outcomes:
        - { type: effect, name: Suggestion, conditions: [charm] }
        - { type: cure, on: save, slug: dance-of-beguilement }
      note: Only on 1 beguiled victim.
