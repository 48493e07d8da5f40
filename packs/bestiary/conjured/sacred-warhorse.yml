name: Sacred Warhorse
type: monster
icon: mounted-knight
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 32, max: 32 }
  rollsHp: false
  ac: { melee: 7 }
  mv: 40
  dx: 10
  ml: 12
  size: large
  kinds: [animal]
  alignment: LG
  encountered: "1"
  treasure: None
  xp: 100
  notes:
    <p>The wild stallion of a paladin’s vision, won by @Link[abilities/sacred-mount]{Sacred Mount}. It is a @Link[bestiary/heavy-warhorse]{heavy
    warhorse} that has never known fear.</p> <p><em>The ability gives its morale and full hit points; the other statistics
    are Boreal’s own.</em></p>
items:
  - slug: hoof-hoof
    name: Hoof / hoof
    type: attack
    icon: hoof
    system:
      actions:
        - name: Hoof
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
