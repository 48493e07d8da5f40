name: Basalt Idol
type: monster
icon: rock-golem
token:
  size: 2
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 5 }
  dr: 3
  mv: 20
  dx: 5
  ml: 12
  size: large
  kinds: [construct, mindless]
  encountered: "1"
  treasure: Two garnet eyes worth 150 gp each
  modifiers:
    - { stat: resist, against: [fire, cold] }
  terrains: [dungeon, ruins]
  xp: 300
  notes: <p>It has squatted over its altar so long that thieves take it for furniture. Lay a hand on the offerings and
    it rises, shedding dust. Light blows only chip it, and fire and frost do half their harm.</p> <p><em>These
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
          outcomes:
            - { amount: 1d8 }
