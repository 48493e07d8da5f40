name: Thew Wagon
type: monster
icon: spiked-snail
token: { size: 3 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 6 }
  dr: 2
  mv: 20
  dx: 3
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: None
  terrains: [swamp]
  xp: 675
  notes: <p>Marsh folk lash their goods, and sometimes their houses, to the back of this slab of living muscle. Bog
    does not slow it. It carries 2,000 lb, or 4,000 lb at MV 10.</p> <p><em>The rule books give its MV and load; the
    other statistics are Boreal’s own.</em></p>
items:
  - slug: slam
    name: Slam
    type: attack
    icon: punch-blast
    system:
      actions:
        - name: Slam
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
