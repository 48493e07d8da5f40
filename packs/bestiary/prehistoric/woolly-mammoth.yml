name: Woolly Mammoth
type: monster
icon: mammoth
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 6 }
  dr: 1
  mv: 40
  dx: 7
  ml: 8
  size: large
  kinds: [animal]
  alignment: N
  encountered: 2d6
  treasure: Tusks worth 2d4 × 100 gp
  terrains: [plains, tundra]
  xp: 1560
  notes:
    <p>The herd crosses the steppe like a range of brown hills. They remember a hunter’s smell for thirty years.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tusk-tusk-stamp
    name: Tusk / tusk / stamp
    type: attack
    icon: boar-tusks
    system:
      actions:
        - name: Tusk
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
        - name: Stamp
          attack: { kind: melee }
          outcomes:
            - { amount: 2d8 }
  - slug: trample
    name: Trample
    type: ability
    icon: charging-bull
    system:
      description: <p>After a run of 30 feet it makes one attack at +2 for 4d8, in place of its usual ones. A foe of up
        to Medium size must make an avoidance save or fall.</p>
      actions:
        - targets: { count: "1" }
          attack: { kind: melee, bonus: "2" }
          save: { category: avoidance }
          outcomes:
            - { amount: 4d8 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
