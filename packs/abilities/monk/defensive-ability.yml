name: Defensive Ability
type: ability
icon: body-balance
system:
  description: <p>Out of armour your AC is 1 better at level 1, and gains 1 more at each of levels 3, 5, 7, 9 and 11. Use this or your Dexterity bonus, whichever is higher.</p>
  modifiers:
    - { stat: ac, mode: orAttribute, value: ceil(@level/2), when: [unarmoured] }
