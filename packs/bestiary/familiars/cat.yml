name: Cat
type: monster
icon: cat
system:
  hd: 1/4
  hp: { value: 3, max: 3 }
  ac: { melee: 7 }
  rollsHp: false
  mv: 40
  moves: climb 20
  dx: 16
  ml: 6
  size: small
  kinds: [animal]
  encountered: "1"
  treasure: None
  terrains: [city]
  wanders: false
  xp: 2
  notes: <p>It goes where it likes on silent feet. Often it stares hard at an empty corner. As a magician’s familiar
    it has 1d3+1 hit points; as a witch’s, morale 12.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claws
    name: Claws
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claws
          attack: { kind: melee }
          outcomes:
            - { amount: "1" }
