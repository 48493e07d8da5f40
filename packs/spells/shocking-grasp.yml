name: Shocking Grasp
type: spell
icon: bolt-spell-cast
system:
  levels: { magician: 1, necromancer: 1, witch: 1 }
  description: >-
    <p>A touch deals 1d8 + CA lightning damage, directly or through a conductor that is touching the victim. Metal armour
    does not count towards the victim's AC.</p>
  actions:
    - name: Shocking Grasp
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch }
      outcomes:
        - { type: damage, amount: 1d8+@ca, element: lightning }
    - name: Against metal armour
      range: { unit: touch }
      targets: { count: "1" }
      attack: { kind: touch, ignoresArmour: true }
      outcomes:
        - { type: damage, amount: 1d8+@ca, element: lightning }
