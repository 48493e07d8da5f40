name: Minotaur
type: monster
icon: minotaur
token: { size: 2 }
system:
  hd: 6+2
  hp: { value: 29, max: 29 }
  ac: { melee: 5 }
  mv: 40
  dx: 9
  ml: 11
  size: large
  kinds: [humanoid]
  alignment: CE
  encountered: 1d2
  treasure: Tribute worth 2d6 × 50 gp
  terrains: [dungeon, ruins]
  xp: 315
  notes: <p>It knows every turning of the maze, having had nothing else to think about. It lets you hear it breathing
    for some time.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: axe-gore
    name: Axe / gore
    type: attack
    icon: battle-axe
    system:
      actions:
        - name: Axe
          attack: { kind: melee }
          outcomes:
            - { amount: 1d12 }
        - name: Gore
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: charge
    name: Charge
    type: ability
    icon: charging-bull
    system:
      description: <p>After a run of 30 feet it makes one attack at +2 for 3d6, in place of its usual ones. A foe of up
        to Medium size must make an avoidance save or fall.</p>
      actions:
        - targets: { count: "1" }
          attack: { kind: melee, bonus: "2" }
          save: { category: avoidance }
          outcomes:
            - { amount: 3d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
