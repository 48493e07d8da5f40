name: Sacred Pegasus
type: monster
icon: pegasus
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 32, max: 32 }
  rollsHp: false
  ac: { melee: 6 }
  mv: 70
  moves: fly 120
  dx: 15
  ml: 12
  size: large
  kinds: [animal]
  alignment: LG
  encountered: "1"
  treasure: None
  xp: 100
  notes: <p>The @Link[bestiary/pegasus]{pegasus} that rewards a patient paladin’s @Link[abilities/sacred-mount]{Sacred
    Mount}. There will not be another.</p> <p><em>The ability gives its morale and full hit points; the other statistics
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
