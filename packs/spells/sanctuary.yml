name: Sanctuary
type: spell
icon: church
system:
  levels: { cleric: 1 }
  description: >-
    <p>Each opponent that fails a sorcery save pays the caster no heed. The caster may move and do harmless things, but
    any attack, harmful spell or other hostile act ends the spell. Area effects aimed at a nearby ally still catch the
    caster.</p>
  actions:
    - name: Sanctuary
      range: { unit: self }
      duration: { unit: turns, value: "1" }
      outcomes:
        - { type: effect, endsOn: [attacking] }
      note: Opponents must save to take notice.
    - name: Opponent's save
      range: { unit: special }
      duration: { unit: turns, value: "1" }
      targets: { side: enemies }
      save: { category: sorcery }
      tags: [willpower]
      outcomes:
        - { type: effect, name: Ignores the caster }
      spends: "0"
      note: Ends with the sanctuary.
