name: Terror Bird
type: monster
icon: cassowary-head
token: { size: 2 }
system:
  hd: 3+1
  hp: { value: 14, max: 14 }
  ac: { melee: 7 }
  mv: 70
  dx: 14
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: Plumes worth 15 gp
  terrains: [plains, desert]
  xp: 60
  notes: <p>A hatchet of a head rises nine feet above the grass and fixes you with one eye. It cannot fly and has no
    need to.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: beak-kick
    name: Beak / kick
    type: attack
    icon: bird-mask
    system:
      actions:
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
        - name: Kick
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
