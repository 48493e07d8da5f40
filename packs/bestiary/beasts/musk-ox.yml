name: Musk Ox
type: monster
icon: bison
token: { size: 2 }
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 6 }
  mv: 40
  dx: 8
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 3d6
  treasure: Wool worth 10 gp
  terrains: [tundra]
  xp: 150
  notes: <p>The herd stands in a ring, horns outward, while the snow drifts over it. Press too close and one bull comes
    out like a landslide.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: butt
    name: Butt
    type: attack
    icon: bull-horns
    system:
      actions:
        - name: Butt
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
