name: Flesh Automaton
type: monster
icon: frankenstein-creature
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 8 }
  mv: 30
  dx: 6
  ml: 12
  size: large
  kinds: [construct, mindless]
  alignment: N
  sr: 6
  encountered: "1"
  treasure: None
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: immune
      against: [lightning]
  xp: 720
  notes:
    <p>Seven men went into it, and the stitching is beautiful. Sometimes one of the hands tries to write something.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 2d6 }
