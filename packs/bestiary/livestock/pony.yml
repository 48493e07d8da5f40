name: Pony
type: monster
icon: horse-head
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 40
  dx: 11
  ml: 6
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: None
  terrains: [city, plains, hills]
  wanders: false
  xp: 30
  notes:
    <p>Barrel-bodied and all mane, it lives on moss and spite. The hill clans ride it with their feet in the heather.
    It carries 250 lb, or 350 lb at MV 20.</p> <p><em>The rule books give its MV and load; the other statistics are
    Boreal’s own.</em></p>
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
