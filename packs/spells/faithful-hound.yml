name: Faithful Hound
type: spell
icon: hound
system:
  levels: { magician: 5, illusionist: 4, necromancer: 5 }
  description: >-
    <p>A phantom dog that only the caster can see guards a door, room or similar place. It barks as soon as anything
    bigger than a rat comes near, even something invisible, silent or in another dimension. It bites once, at FA 10
    for 3d6 damage, at an intruder who turns their back on it.</p><p>It cannot be attacked, but
    @Link[spells/dispel-magic]{Dispel Magic} destroys it. The spell ends if the caster goes more than 30 feet from
    it.</p>
  actions:
    - name: Conjure the hound
      range: { unit: feet, value: "10" }
      duration: { unit: hours, value: "@ca" }
      outcomes:
        - { type: summon, name: Faithful hound, slug: faithful-hound, amount: "1", to: self }
      note: The spell ends if the caster goes more than 30 feet from it.
    - name: Bite
      range: { unit: special }
      targets: { count: "1" }
      attack: { kind: melee, fa: "10" }
      outcomes:
        - { type: damage, amount: 3d6 }
      spends: "0"
      note: Only at an intruder whose back is turned.
