name: Hearth Imp
type: monster
icon: imp-laugh
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 4 }
  mv: 20
  moves: fly 50
  dx: 17
  ml: 6
  size: small
  kinds: [daemon]
  alignment: CE
  undeadType: 13
  ca: 3
  encountered: 1d3
  treasure: A signed contract
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: immune
      against: [fire]
  xp: 75
  notes:
    <p>It sits among the coals with its knees by its ears, offering advice. The advice is always good, at first.</p>
    <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: sting
    name: Sting
    type: attack
    icon: scorpion-tail
    system:
      actions:
        - name: Sting
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d3 }
            - { amount: 1d6, element: poison }
  - from: spells/invisibility
    system:
      prepared: { normal: 1 }
