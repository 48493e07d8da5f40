name: Sled Dog
type: monster
icon: jumping-dog
system:
  hd: 1+1
  hp: { value: 5, max: 5 }
  ac: { melee: 7 }
  mv: 50
  dx: 12
  ml: 7
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d6+6
  treasure: None
  terrains: [city, tundra]
  wanders: false
  xp: 10
  notes: <p>It sleeps under the drift and wakes howling to be off. The leader knows thin ice better than the driver
    does. In a team of seven or more, each draws 50 lb.</p> <p><em>The rule books give its MV and load; the other statistics
    are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
