name: Donkey
type: monster
icon: donkey
system:
  hd: 1+2
  hp: { value: 6, max: 6 }
  ac: { melee: 8 }
  mv: 40
  dx: 9
  ml: 6
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, plains, hills]
  wanders: false
  xp: 10
  notes: <p>It has a voice like a rusty gate and firm opinions about bridges. It is usually right. It carries 150 lb,
    or 250 lb at MV 20.</p> <p><em>The rule books give its MV and load; the other statistics are Boreal’s own.</em></p>
items:
  - slug: kick
    name: Kick
    type: attack
    icon: hoof
    system:
      actions:
        - name: Kick
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
