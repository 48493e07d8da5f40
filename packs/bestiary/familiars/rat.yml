name: Rat
type: monster
icon: rat
system:
  hd: 1/4
  hp: { value: 3, max: 3 }
  ac: { melee: 8 }
  rollsHp: false
  mv: 20
  moves: climb 10, swim 10
  dx: 14
  ml: 6
  size: small
  kinds: [animal]
  encountered: "1"
  treasure: None
  terrains: [dungeon, ruins, city]
  wanders: false
  xp: 2
  notes: <p>It rides in a sleeve and knows every larder in town. No door fits closely enough to stop it. As a
    magician’s familiar it has 1d3+1 hit points; as a witch’s, morale 12.</p> <p><em>These statistics are Boreal’s
    own.</em></p>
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
            - { amount: "1" }
