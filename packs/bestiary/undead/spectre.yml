name: Spectre
type: monster
icon: floating-ghost
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 3 }
  mv: 40
  moves: fly 80
  dx: 15
  ml: 11
  size: medium
  kinds: [undead, incorporeal]
  alignment: LE
  undeadType: 9
  encountered: 1d2
  treasure: Heirlooms worth 3d6 × 100 gp
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [mundane]
  xp: 560
  notes: <p>It walks the corridors of a palace that fell long ago, some way above the present ground. To be noticed
    by it is to be half unmade.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: touch
    name: Touch
    type: attack
    icon: shadow-grasp
    system:
      actions:
        - name: Touch
          attack: { kind: melee }
          tags: [magical]
          save: { category: death }
          outcomes:
            - { amount: 1d8, element: negative }
            - { type: drain, amount: "2", element: negative, only: [living] }
