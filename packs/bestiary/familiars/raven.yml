name: Raven
type: monster
icon: raven
system:
  hd: 1/4
  hp: { value: 3, max: 3 }
  ac: { melee: 7 }
  rollsHp: false
  mv: 10
  moves: fly 60
  dx: 14
  ml: 6
  size: small
  kinds: [animal]
  encountered: "1"
  treasure: None
  terrains: [city, plains, hills, tundra]
  wanders: false
  xp: 2
  notes: <p>It steals bright things and croaks a few ill-omened words. It is always first to find a battlefield. As a
    magician’s familiar it has 1d3+1 hit points; as a witch’s, morale 12.</p> <p><em>These statistics are Boreal’s
    own.</em></p>
items:
  - slug: beak
    name: Beak
    type: attack
    icon: bird-mask
    system:
      actions:
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: "1" }
