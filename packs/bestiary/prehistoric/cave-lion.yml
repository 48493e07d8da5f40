name: Cave Lion
type: monster
icon: lion
token: { size: 2 }
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 6 }
  mv: 50
  dx: 15
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: A pelt worth 70 gp
  terrains: [plains, hills, mountains, tundra]
  xp: 315
  notes: <p>Maneless and smoke-grey, it looks just as it does on the cavern walls. The pride hunts by moonlight, in
    line abreast.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
  - slug: rake
    name: Rake
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 2d4 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 2d4 }
          note: Only after both forelimbs have hit this foe.
