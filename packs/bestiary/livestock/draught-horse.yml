name: Draught Horse
type: monster
icon: horseshoe
token: { size: 2 }
system:
  hd: 3+1
  hp: { value: 14, max: 14 }
  ac: { melee: 8 }
  mv: 40
  dx: 8
  ml: 5
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, plains]
  wanders: false
  xp: 60
  notes: <p>It leans into the collar and the mired wagon comes free. Nothing will persuade it to gallop. It carries
    400 lb, or 600 lb at MV 20.</p> <p><em>The rule books give its MV and load; the other statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
