name: Dash
type: spell
icon: sprint
system:
  levels: { magician: 1 }
  description: >-
    <p>The recipient gains +20 MV, to at most 70, and can keep running for as long as the spell lasts. It does nothing
    for the heavily encumbered. It takes two runners from CA 4 and three from CA 7. The caster or
    @Link[spells/dispel-magic]{Dispel Magic} can end it early.</p><p>Afterwards a runner must rest for twice the time
    spent running or be exhausted. The referee sets the penalty to suit the runner's Constitution and class: −2 on
    attack rolls and damage, for example.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: hours, value: 1d4+2 }
      targets: { side: allies, count: "pick(ceil(@ca/3), 1, 2, 3)" }
      outcomes:
        - { type: effect, modifiers: [{ stat: mv, value: "20" }, { stat: mv, mode: cap, value: "70" }] }
      note: No use to the heavily encumbered. Runners must afterwards rest for twice the time that they ran.
