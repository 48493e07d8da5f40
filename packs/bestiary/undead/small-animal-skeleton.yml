name: Small Animal Skeleton
type: monster
icon: fishbone
system:
  hd: 1-1
  hp: { value: 4, max: 4 }
  ac: { melee: 8 }
  mv: 30
  dx: 12
  ml: 12
  size: small
  kinds: [undead, mindless]
  alignment: CE
  undeadType: 0
  encountered: 2d6
  treasure: None
  terrains: [dungeon, ruins]
  xp: 10
  notes:
    <p>A cat’s worth of bones patters along the shelf of the tomb. It still stops now and then to wash.</p> <p><em>The
    rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d3 }
