name: Lantern Beetle
type: monster
icon: beetle-shell
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 5 }
  mv: 30
  dx: 8
  ml: 6
  size: small
  kinds: [insect]
  alignment: N
  encountered: 2d4
  treasure: A gland that glows for 1d4 days
  terrains: [dungeon, swamp]
  xp: 10
  notes: <p>A string of green lights bobs along the gallery like a search party. Lost miners have followed it a long
    way down.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: mandibles
    name: Mandibles
    type: attack
    icon: insect-jaws
    system:
      actions:
        - name: Mandibles
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
