name: Medium Animal Skeleton
type: monster
icon: animal-skull
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 40
  dx: 11
  ml: 12
  size: medium
  kinds: [undead, mindless]
  alignment: CE
  undeadType: 1
  encountered: 2d4
  treasure: None
  terrains: [dungeon, ruins, tundra]
  xp: 30
  notes: <p>The king’s hounds were buried at his feet, and have not left them. They bay with no sound whatever.</p>
    <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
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
            - { amount: 1d6 }
