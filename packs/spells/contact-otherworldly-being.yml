name: Contact Otherworldly Being
type: spell
icon: tentacles-skull
system:
  levels: { magician: 5, pyromancer: 5 }
  description: >-
    <p>The caster gives up 1,000 gp in coin or gems and chants before a fire for 1 turn, neither addressed nor
    disturbed. A spirit, dæmon or god then answers up to three questions with one word each, most often yes, no or
    maybe. The caster settles the number first; the referee rolls in secret, testing each answer
    separately.</p><table><thead><tr><th>Questions</th><th>Answer is
    true</th><th>Madness</th></tr></thead><tbody><tr><td>1</td><td>3 in 6</td><td>None</td></tr><tr><td>2</td><td>4 in
    6</td><td>1 in 6</td></tr><tr><td>3</td><td>5 in 6</td><td>2 in 6</td></tr></tbody></table><p>Madness sets in
    within 1 turn and lasts one week for each question. The caster raves, cannot look after themself, and may be
    violent or self-destructive. @Link[spells/cure-madness]{Cure Madness} or @Link[spells/remove-curse]{Remove Curse}
    ends it.</p>
  actions:
    - name: One question
      range: { unit: self }
      duration: { unit: special }
      check: { dice: 1d6, chance: "3", secret: true, success: The answer is true. }
      costGp: "1000"
      castingTime: 1 turn
    - name: Two questions
      range: { unit: self }
      duration: { unit: special }
      check: { dice: 1d6, chance: "1", secret: true, success: The caster goes mad within 1 turn. }
      outcomes:
        - { type: effect, conditions: [madness], duration: { unit: weeks, value: "2" } }
      costGp: "1000"
      castingTime: 1 turn
      note: Roll the truth of each answer separately.
    - name: Three questions
      range: { unit: self }
      duration: { unit: special }
      check: { dice: 1d6, chance: "2", secret: true, success: The caster goes mad within 1 turn. }
      outcomes:
        - { type: effect, conditions: [madness], duration: { unit: weeks, value: "3" } }
      costGp: "1000"
      castingTime: 1 turn
      note: Roll the truth of each answer separately.
    - name: Truth of an answer (two asked)
      range: { unit: self }
      check: { dice: 1d6, chance: "4", secret: true, success: The answer is true. }
      spends: "0"
    - name: Truth of an answer (three asked)
      range: { unit: self }
      check: { dice: 1d6, chance: "5", secret: true, success: The answer is true. }
      spends: "0"
