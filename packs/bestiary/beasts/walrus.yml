name: Walrus
type: monster
icon: walrus-head
token: { size: 2 }
system:
  hd: 5+3
  hp: { value: 25, max: 25 }
  ac: { melee: 6 }
  dr: 1
  mv: 10
  moves: swim 50
  dx: 6
  ml: 8
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 2d8
  treasure: Ivory worth 40 gp
  terrains: [tundra, sea]
  xp: 225
  notes:
    <p>The colony can be smelt a mile out to sea. A wounded bull hooks his tusks over the gunwale and simply leans.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tusk
    name: Tusk
    type: attack
    icon: boar-tusks
    system:
      actions:
        - name: Tusk
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
