name: Mule
type: monster
icon: donkey
token: { size: 2 }
system:
  hd: 2+1
  hp: { value: 10, max: 10 }
  ac: { melee: 7 }
  mv: 40
  dx: 9
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, hills, mountains]
  wanders: false
  xp: 30
  notes: <p>It will go down a tomb stair that no horse would look at. Prospectors talk to it, and leave it things in
    their wills. It carries 200 lb, or 300 lb at MV 20.</p> <p><em>The rule books give its MV and load; the other statistics
    are Boreal’s own.</em></p>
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
