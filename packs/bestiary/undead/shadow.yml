name: Shadow
type: monster
icon: shadow-follower
system:
  hd: 2+2
  hp: { value: 11, max: 11 }
  ac: { melee: 7 }
  mv: 40
  dx: 14
  ml: 11
  size: medium
  kinds: [undead, incorporeal]
  alignment: CE
  undeadType: 4
  encountered: 1d6
  treasure: None
  terrains: [dungeon, ruins]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 75
  notes: <p>There is one more shadow on the wall than there are people. It drinks the strength from the limbs, and those
    it empties join it.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: touch
    name: Touch
    type: attack
    icon: shadow-grasp
    system:
      actions:
        - name: Touch
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d4, element: negative }
            - type: effect
              name: Sapped
              duration: { unit: turns, value: "6" }
              modifiers:
                - { stat: str, value: "-1" }
              only: [living]
              cumulative: true
  - slug: lying-in-wait
    name: Lying in Wait
    type: ability
    icon: hidden
    system:
      description: <p>Its chance of surprising is 3 in 6 better than usual.</p>
      modifiers:
        - { stat: ambush, value: "3" }
