name: Geas
type: spell
icon: imprisoned
system:
  levels: { magician: 6, illusionist: 6, necromancer: 6, pyromancer: 6, witch: 6 }
  description: >-
    <p>A human or humanoid who fails a sorcery save is bound to a task until it is done. A victim who refuses or fails
    weakens, and dies in one to two weeks. If the task is beyond reason or plainly suicidal, the spell instead breaks
    in one to two weeks. Neither @Link[spells/dispel-magic]{Dispel Magic} nor @Link[spells/remove-curse]{Remove Curse}
    lifts it.</p> <p><strong>Reverse (Remove Geas):</strong> ends a geas, as nothing else can, or a
    @Link[spells/quest]{Quest}.</p>
  actions:
    - name: Geas
      range: { unit: feet, value: "30" }
      duration: { unit: special }
      targets: { count: "1", only: [human, humanoid] }
      save: {}
      tags: [willpower, undispellable]
      outcomes:
        - { type: effect }
    - name: Remove Geas
      reverse: true
      range: { unit: feet, value: "30" }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, slug: geas }
        - { type: cure, slug: quest }
