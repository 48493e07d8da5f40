name: Tribal Hunter
type: monster
icon: stone-spear
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 40
  dx: 12
  ml: 8
  size: medium
  kinds: [human]
  alignment: N
  encountered: 2d6
  treasure: Furs worth 1d10 gp
  terrains: [forest, swamp, tundra]
  xp: 15
  notes: <p>Painted blue and grey, he has been watching since you crossed the stream. The skulls on the poles were a
    fair warning.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/short-spear
    system: { location: readied }
  - from: equipment/short-bow
    system: { location: carried }
  - from: equipment/arrows
    system: { location: carried }
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 1 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "1" }
