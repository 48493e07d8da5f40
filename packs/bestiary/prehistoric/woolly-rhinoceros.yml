name: Woolly Rhinoceros
type: monster
icon: rhinoceros-horn
token: { size: 2 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 5 }
  dr: 1
  mv: 40
  dx: 6
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d3
  treasure: A horn worth 200 gp
  terrains: [plains, tundra]
  xp: 720
  notes: <p>It sweeps the snow aside with a horn as long as a boy. Being nearly blind, it charges whatever it is unsure
    of.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: horn
    name: Horn
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Horn
          attack: { kind: melee }
          outcomes:
            - { amount: 2d8 }
  - slug: charge
    name: Charge
    type: ability
    icon: charging-bull
    system:
      description: <p>After a run of 30 feet it makes one attack at +2 for 4d6, in place of its usual ones. A foe of up
        to Medium size must make an avoidance save or fall.</p>
      actions:
        - targets: { count: "1" }
          attack: { kind: melee, bonus: "2" }
          save: { category: avoidance }
          outcomes:
            - { amount: 4d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
