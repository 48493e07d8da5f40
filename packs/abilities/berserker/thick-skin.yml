name: Thick Skin
type: ability
icon: animal-hide
system:
  description: <p>Your bare hide is AC 8 at level 1, and 1 better at each of levels 3, 5, 7, 9 and 11. It does not add to armour, except that light armour is 1 better on you, or 2 better from level 7. You use whichever figure is best. Cold down to 0°F hardly troubles you.</p>
  modifiers:
    - { stat: ac, mode: set, value: 9 - ceil(@level/2) }
    - { stat: ac, value: "pick(ceil(@level/6), 1, 2)", when: [lightArmour] }
