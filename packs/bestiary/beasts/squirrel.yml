name: Squirrel
type: monster
icon: squirrel
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  ac: { melee: 7 }
  mv: 30
  moves: climb 30
  dx: 17
  ml: 3
  size: small
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [city, forest]
  wanders: false
  xp: 2
  notes:
    <p>It scolds every stranger in the wood from a safe height. Nobody thinks to guard a secret from it.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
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
