name: Skeleton
type: monster
icon: skeleton
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 7 }
  mv: 40
  dx: 10
  ml: 12
  kinds: [undead, mindless]
  alignment: CE
  undeadType: 1
  encountered: 2d6
  treasure: None
  terrains: [dungeon, ruins]
  xp: 10
  notes: <p>Brown bones keep a watch set by a king whose name has worn off his tomb. They come on without a sound but
    the click of heels on stone.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: rusted-blade
    name: Rusted blade
    type: attack
    icon: shattered-sword
    system:
      actions:
        - name: Rusted blade
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
