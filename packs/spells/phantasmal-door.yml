name: Phantasmal Door
type: spell
icon: secret-door
system:
  levels: { illusionist: 5 }
  description: >-
    <p>Makes an illusory door. At any time during the spell the caster can seem to go through and shut it, while
    really stepping aside under @Link[spells/invisibility]{Invisibility} until this spell ends. Behind the door is a
    bare 10 × 10 ft room with no other exit. It can be entered, and expels its occupants at the end. There is no save,
    but @Link[spells/dispel-phantasm]{Dispel Phantasm} disrupts it.</p>
  actions:
    - name: Make the door and vanish
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: 6*@ca }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: effect }
        - { type: effect, conditions: [invisible], name: Vanished, endsOn: [attacking] }
    - name: Make the door only
      range: { unit: feet, value: "10" }
      duration: { unit: rounds, value: 6*@ca }
      targets: { side: self }
      tags: [illusion]
    - name: Vanish later
      range: { unit: feet, value: "10" }
      duration: { unit: special }
      targets: { side: self }
      tags: [illusion]
      outcomes:
        - { type: effect, conditions: [invisible], name: Vanished, endsOn: [attacking] }
      spends: "0"
      note: End this effect when the door fades.
