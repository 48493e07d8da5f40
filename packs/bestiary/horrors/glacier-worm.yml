name: Glacier Worm
type: monster
icon: worm-mouth
token:
  size: 2
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 4 }
  dr: 1
  mv: 30
  moves: burrow through ice 20
  dx: 7
  ml: 10
  size: large
  kinds: [icy]
  encountered: "1"
  treasure: Gems worth 3d6 × 100 gp in its gizzard
  modifiers:
    - { stat: immune, against: [cold] }
    - { stat: vulnerable, against: [fire] }
  terrains: [mountains, tundra]
  xp: 1375
  notes: <p>Forty feet of milky coils bore through the old ice, leaving tunnels as smooth as glass. Travellers hear a
    thin piping underfoot shortly before the floor gives way. No cold can touch it, but fire does it double
    harm.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 3d6 }
  - slug: rime-breath
    name: Rime Breath
    type: ability
    icon: ice-spell-cast
    system:
      description:
        <p>Twice a day it breathes a cone of frost, 40 feet long and 20 wide at the end, for 5d6; an avoidance
        save halves it.</p>
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "40", width: "20" }
          save: { category: avoidance, onSave: half }
          tags: [dodge]
          outcomes:
            - { amount: 5d6, element: cold }
