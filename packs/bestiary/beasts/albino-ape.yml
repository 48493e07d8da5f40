name: Albino Ape
type: monster
icon: gorilla
system:
  hd: 4+1
  hp: { value: 19, max: 19 }
  ac: { melee: 6 }
  mv: 40
  moves: climb 30
  dx: 13
  ml: 8
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [dungeon, ruins, mountains]
  xp: 150
  notes: <p>Generations under the mountain have bleached it and made its eyes enormous. It keeps house in the palaces
    of the dead, and dislikes lamps.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: fist-fist
    name: Fist / fist
    type: attack
    icon: fist
    system:
      actions:
        - name: Fist
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: rend
    name: Rend
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 1d8 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 1d8 }
          note: Only after both forelimbs have hit this foe.
