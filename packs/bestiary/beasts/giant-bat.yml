name: Giant Bat
type: monster
icon: evil-bat
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 10
  moves: fly 60
  dx: 15
  ml: 6
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [dungeon, ruins, forest, mountains]
  xp: 45
  notes: <p>What seemed a row of old cloaks on the cavern roof lets go. It lays a vein open in passing, then wheels
    round to lap.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
            - type: effect
              name: Bleeding
              duration: { unit: rounds, value: 1d4 }
              tick: "1"
              only: [living]
