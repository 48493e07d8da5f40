name: Hound of the Angles
type: monster
icon: triple-claws
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 2 }
  mv: 60
  dx: 18
  ml: 11
  size: medium
  kinds: [otherworldly]
  alignment: CE
  ca: 7
  encountered: 1d3
  treasure: None
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [mundane]
  xp: 700
  notes: <p>Smoke pours from the corner of the room, and then something lean steps out of the smoke. It has your scent
    from a dream, and only a round room is safe.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-tongue
    name: Claw / claw / tongue
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 1d4 }
        - name: Tongue
          attack: { kind: melee }
          tags: [magical]
          save: { category: death }
          outcomes:
            - { amount: 1d8, element: negative }
            - type: effect
              name: Hollowed
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: con, value: "-1" }
              only: [living]
              cumulative: true
  - from: spells/dimension-door
    system:
      prepared: { normal: 2 }
