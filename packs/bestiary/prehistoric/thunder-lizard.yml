name: Thunder Lizard
type: monster
icon: sauropod-head
token: { size: 4 }
system:
  hd: "20"
  hp: { value: 90, max: 90 }
  ac: { melee: 6 }
  dr: 2
  mv: 30
  moves: swim 20
  dx: 3
  ml: 7
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d3
  treasure: None
  terrains: [swamp, river]
  xp: 4200
  notes: <p>What looked like an island lifts a small, mild head from the reeds. It means no harm, and has flattened
    villages.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: tail-stamp
    name: Tail / stamp
    type: attack
    icon: spiked-tail
    system:
      actions:
        - name: Tail
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 3d8 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
        - name: Stamp
          attack: { kind: melee }
          outcomes:
            - { amount: 4d8 }
