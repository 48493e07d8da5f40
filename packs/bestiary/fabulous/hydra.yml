name: Hydra
type: monster
icon: hydra
token: { size: 3 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 5 }
  mv: 20
  moves: swim 30
  dx: 10
  ml: 10
  size: large
  kinds: [snake, aquatic]
  alignment: N
  encountered: "1"
  treasure: Heroes’ gear worth 3d6 × 100 gp
  terrains: [swamp, river]
  xp: 540
  notes:
    <p>Five heads rise from the fen, and their breath kills the reeds. Cutting only encourages it; bring a torch.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite ×5
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          strikes: "5"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: regeneration
    name: Regeneration
    type: ability
    icon: regeneration
    system:
      description: "<p>While it lives, it regains 3 hit points a round. Fire stops that for 1 turn.</p>"
      modifiers:
        - { stat: regeneration, value: "3" }
        - { stat: regeneration, mode: cap, value: "0", against: [fire] }
