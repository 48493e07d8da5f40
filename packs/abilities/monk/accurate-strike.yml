name: Accurate Strike
type: ability
icon: punch-blast
system:
  description: <p>Your melee damage, armed or not, is +1 at levels 1–3, +2 at 4–6, +3 at 7–9 and +4 from level 10. Use this or your Strength bonus, whichever is higher.</p>
  modifiers:
    - { stat: damage, mode: orAttribute, value: ceil(@level/3), when: [melee] }
