name: Owl
type: monster
icon: owl
system:
  hd: 1/4
  hp: { value: 3, max: 3 }
  ac: { melee: 7 }
  rollsHp: false
  mv: 5
  moves: fly 60
  dx: 14
  ml: 6
  size: small
  kinds: [animal]
  encountered: "1"
  treasure: None
  terrains: [ruins, forest, hills]
  wanders: false
  xp: 2
  notes: <p>Its wings make no sound at all. Starlight is as good as noon to it. As a magician’s familiar it has 1d3+1
    hit points; as a witch’s, morale 12.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: talons
    name: Talons
    type: attack
    icon: bird-claw
    system:
      actions:
        - name: Talons
          attack: { kind: melee }
          outcomes:
            - { amount: "1" }
