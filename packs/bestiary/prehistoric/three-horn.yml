name: Three-Horn
type: monster
icon: triceratops-head
token: { size: 3 }
system:
  hd: "11"
  hp: { value: 49, max: 49 }
  ac: { melee: 3 }
  dr: 2
  mv: 30
  dx: 6
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: Horns worth 150 gp
  terrains: [plains, forest]
  xp: 1320
  notes: <p>It crops the cycads of the steaming valleys behind a shield of its own bone. Nothing has ever taught it
    to step aside.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: horn-horn
    name: Horn / horn
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Horn
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
  - slug: charge
    name: Charge
    type: ability
    icon: charging-bull
    system:
      description: <p>After a run of 30 feet it makes one attack at +2 for 5d6, in place of its usual ones. A foe of up
        to Medium size must make an avoidance save or fall.</p>
      actions:
        - targets: { count: "1" }
          attack: { kind: melee, bonus: "2" }
          save: { category: avoidance }
          outcomes:
            - { amount: 5d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
