name: Iron Automaton
type: monster
icon: metal-golem-head
token: { size: 3 }
system:
  hd: "15"
  hp: { value: 67, max: 67 }
  ac: { melee: 2 }
  dr: 4
  mv: 20
  dx: 5
  ml: 12
  size: large
  kinds: [construct, mindless]
  alignment: N
  sr: 10
  encountered: "1"
  treasure: Orichalcum works worth 2,000 gp
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [fire]
  xp: 3600
  notes:
    <p>It paces the shore of a sunken kingdom three times a day. A furnace mutters behind its teeth.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: fist-fist
    name: Fist / fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 3d6 }
  - slug: scalding-steam
    name: Scalding Steam
    type: ability
    icon: steam-blast
    system:
      description:
        "<p>Twice a day: 6d6 fire damage to everyone in a cone 30 feet long and 15 wide, halved by an avoidance
        save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "30", width: "15" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 6d6, element: fire }
