name: Fish-Man
type: monster
icon: fish-monster
system:
  hd: 2+2
  hp: { value: 11, max: 11 }
  ac: { melee: 6 }
  mv: 20
  moves: swim 50
  dx: 10
  ml: 9
  kinds: [humanoid, otherworldly, aquatic]
  alignment: LE
  encountered: 2d4
  treasure: One in four wears a pearl worth 30 gp
  terrains: [dungeon, river, sea]
  xp: 30
  notes: <p>Its people fell into the sea from a drowned star, and have been patient ever since. On moonless tides they
    wade ashore to collect on bargains that the fishing villages hoped were forgotten.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
items:
  - from: equipment/trident
    system: { location: readied }
  - slug: claw-claw
    name: Claw / claw
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
