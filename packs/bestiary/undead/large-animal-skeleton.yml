name: Large Animal Skeleton
type: monster
icon: dinosaur-bones
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 7 }
  mv: 40
  dx: 9
  ml: 12
  size: large
  kinds: [undead, mindless]
  alignment: CE
  undeadType: 2
  encountered: 1d4
  treasure: None
  terrains: [ruins, plains, tundra]
  xp: 100
  notes:
    <p>Wind hums through the ribs of a bear or a war stallion. It needs no fodder and never founders.</p> <p><em>The
    rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: slam
    name: Slam
    type: attack
    icon: punch-blast
    system:
      actions:
        - name: Slam
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
