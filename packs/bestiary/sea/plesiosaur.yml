name: Plesiosaur
type: monster
icon: plesiosaurus
token: { size: 3 }
system:
  hd: "8"
  hp: { value: 36, max: 36 }
  ac: { melee: 6 }
  mv: 10
  moves: swim 50
  dx: 11
  ml: 8
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d2
  treasure: None
  terrains: [river, sea]
  xp: 540
  notes: <p>Every deep loch has its story of a neck in the mist. It picks rowers off one at a time, from the stern.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 2d8 }
            - type: effect
              name: Snatched
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              except: [large]
          note: End the hold early if the creature dies or lets go.
