name: Ground Sloth
type: monster
icon: sloth
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 6 }
  dr: 2
  mv: 20
  dx: 4
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d2
  treasure: A hide worth 40 gp
  terrains: [forest, hills]
  xp: 420
  notes:
    <p>It sits on its tail and pulls the treetops down to its mouth. Pebbles of bone in its hide turn most arrows.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw
    name: Claw / claw
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
