name: Firestaff
type: spell
icon: wizard-staff
system:
  levels: { pyromancer: 3 }
  description: >-
    <p>Both ends of a quarterstaff in the caster's hands catch fire, lighting a 60 ft radius. It counts as a magical
    weapon with +1 to hit, which does not add to any bonus that the staff already has. A hit deals 1d6 damage plus 1d6
    fire, or plus 2d6 fire against undead.</p> <p>With both hands on the staff and a word of command, the caster can
    fly at MV 60, manoeuvring and fighting as with @Link[spells/fly]{Fly}.</p>
  actions:
    - name: Kindle the staff
      range: { unit: self }
      duration: { unit: turns, value: ceil(@ca/2) }
      outcomes:
        - { type: effect, light: "60" }
    - name: Strike
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: melee, bonus: "1" }
      outcomes:
        - { type: damage, amount: 1d6 }
        - { type: damage, amount: 1d6, element: fire, except: [undead] }
        - { type: damage, amount: 2d6, element: fire, only: [undead] }
      spends: "0"
    - name: Take flight
      range: { unit: self }
      duration: { unit: special }
      outcomes:
        - type: effect
          conditions: [fly]
          name: Flying
          modifiers:
            - { stat: mv, mode: set, value: "60" }
      spends: "0"
      note: Needs both hands. End this effect on landing, or when the staff goes out.
