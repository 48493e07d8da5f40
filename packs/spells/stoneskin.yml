name: Stoneskin
type: spell
icon: rock-golem
system:
  levels: { magician: 4 }
  description: >-
    <p>At the cost of a 500 gp diamond, the recipient ignores one melee or missile attack per CA, even from magical weapons.
    Spells hurt as usual and use up none of the protection; only @Link[spells/magic-stone]{Magic Stone} counts as an attack.</p><p>A
    caster who tries to protect a second recipient at the same time turns to stone, with no save.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: special }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          modifiers:
            - { stat: immune, against: [blow] }
          endsAfter: { unit: hits, amount: "@ca", when: [blow] }
      costGp: "500"
      note: Protecting a second recipient at the same time petrifies the caster.
