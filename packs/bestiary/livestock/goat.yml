name: Goat
type: monster
icon: goat
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  moves: climb 20
  dx: 13
  ml: 6
  size: small
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: None
  terrains: [city, hills, mountains]
  wanders: false
  xp: 10
  notes:
    <p>It watches from the roof of the shrine with slotted yellow eyes. Witches say that it listens.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: butt
    name: Butt
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Butt
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
