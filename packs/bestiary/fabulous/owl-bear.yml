name: Owl Bear
type: monster
icon: barn-owl
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 6 }
  mv: 40
  dx: 10
  ml: 10
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: Eggs worth 100 gp each
  terrains: [dungeon, forest]
  xp: 225
  notes:
    <p>Its head turns all the way round, and then the rest of it follows. The pellets that it coughs up have helmets
    in them.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-beak
    name: Claw / claw / beak
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
  - slug: crush
    name: Crush
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 2d6 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 2d6 }
          note: Only after both forelimbs have hit this foe.
