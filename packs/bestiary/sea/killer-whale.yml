name: Killer Whale
type: monster
icon: whale-tail
token: { size: 3 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 6 }
  mv: 0
  moves: swim 80
  dx: 12
  ml: 9
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d6
  treasure: Oil and ivory worth 120 gp
  terrains: [sea]
  xp: 675
  notes: <p>Tall black fins circle the floe while their owners take counsel. Then they swim at it abreast, and the wave
    does the rest.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 3d6 }
            - type: effect
              name: Dragged under
              conditions: [restrain]
              duration: { unit: rounds, value: 1d4+1 }
              tick: 1d6
              except: [large]
          note: End the hold early if the creature dies or lets go.
