name: Shadow Owl Bear
type: monster
icon: barn-owl
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 12, max: 12 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 40
  dx: 10
  ml: 12
  size: large
  kinds: [construct, mindless]
  alignment: N
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: vulnerable
      against: [silver]
  encountered: "1"
  treasure: None
  xp: 225
  notes: "<p>The black likeness of an owl bear, as thin as smoke, made by @Link[spells/spawn-shadow-monsters]{Spawn
    Shadow Monsters}. Silver does it double harm. A creature of 6 HD or more can wound it too: apply that damage by
    hand.</p> <p><em>The spell gives its AC and d4 Hit Dice; the other statistics are Boreal’s own.</em></p>"
items:
  - slug: claw-claw-beak
    name: Claw / claw / beak
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Beak
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
