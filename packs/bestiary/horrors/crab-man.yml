name: Crab-Man
type: monster
icon: sad-crab
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 4 }
  dr: 1
  mv: 30
  moves: swim 20
  dx: 8
  ml: 8
  size: medium
  kinds: [humanoid, otherworldly, aquatic]
  alignment: N
  encountered: 2d6
  treasure: Pearls and sea glass worth 2d10 gp each
  terrains: [sea]
  xp: 90
  notes: <p>They stand in rows on the tide line, signalling to a certain star with their larger claws. They trade, if
    that is what it is, in teeth.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: pincer-pincer
    name: Pincer / pincer
    type: attack
    icon: crab-claw
    system:
      actions:
        - name: Pincer
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
