name: Mind Blank
type: spell
icon: brain-freeze
system:
  levels: { magician: 2, witch: 2 }
  description: >-
    <p>Up to four chosen people forget the past minute, the casting included, unless they make a sorcery save. The
    save is at +1 with two targets, +2 with three and +3 with four. Other enchantments on them continue.
    @Link[spells/heal]{Heal} brings the memories back.</p>
  actions:
    - range: { unit: feet, value: "60" }
      duration: { unit: permanent }
      targets: { count: "4" }
      save: { bonus: "min(3, @targets-1)" }
      tags: [willpower]
      outcomes:
        - { type: effect, name: A minute forgotten }
