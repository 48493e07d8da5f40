name: Giant Crab
type: monster
icon: crab
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 3 }
  dr: 1
  mv: 20
  moves: swim 10
  dx: 8
  ml: 8
  size: large
  kinds: [aquatic]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [river, sea]
  xp: 90
  notes: <p>At low water a row of weedy boulders gets up and sidles towards the boat. Wrecks have given it a taste for
    sailors.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d8 }
