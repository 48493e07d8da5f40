name: Bull
type: monster
icon: bull
token: { size: 2 }
system:
  hd: 3+2
  hp: { value: 15, max: 15 }
  ac: { melee: 7 }
  mv: 40
  dx: 8
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [city, plains]
  wanders: false
  xp: 90
  notes:
    <p>It is the pride of the village and the terror of the short cut. At midwinter it is garlanded for the god.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: gore
    name: Gore
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Gore
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
  - slug: charge
    name: Charge
    type: ability
    icon: charging-bull
    system:
      description: <p>After a run of 30 feet it makes one attack at +2 for 2d6, in place of its usual ones. A foe of up
        to Medium size must make an avoidance save or fall.</p>
      actions:
        - targets: { count: "1" }
          attack: { kind: melee, bonus: "2" }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
