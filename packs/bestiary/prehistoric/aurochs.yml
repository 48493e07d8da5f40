name: Aurochs
type: monster
icon: buffalo-head
token: { size: 2 }
system:
  hd: 4+2
  hp: { value: 20, max: 20 }
  ac: { melee: 7 }
  mv: 50
  dx: 8
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: Horns worth 20 gp
  terrains: [plains, forest]
  xp: 150
  notes: <p>The black bulls stand higher than a man at the shoulder. A youth who brings home one horn may drink from
    it with the chiefs.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d10 }
  - slug: charge
    name: Charge
    type: ability
    icon: charging-bull
    system:
      description: <p>After a run of 30 feet it makes one attack at +2 for 2d8, in place of its usual ones. A foe of up
        to Medium size must make an avoidance save or fall.</p>
      actions:
        - targets: { count: "1" }
          attack: { kind: melee, bonus: "2" }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d8 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
