name: Trained Mammoth
type: monster
icon: elephant
token: { size: 3 }
system:
  hd: "11"
  hp: { value: 49, max: 49 }
  ac: { melee: 6 }
  dr: 1
  mv: 40
  dx: 7
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city, plains, tundra]
  wanders: false
  xp: 990
  notes: <p>Its tusks are capped with bronze and its fringe is plaited with bells. It obeys the driver who reared it,
    and tolerates the rest. It carries 2,000 lb, or 4,000 lb at MV 20.</p> <p><em>The rule books give its MV and load;
    the other statistics are Boreal’s own.</em></p>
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
            - { amount: 2d6 }
