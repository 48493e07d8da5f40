name: Shadow Warrior
type: monster
icon: dark-squad
system:
  hd: "1"
  hp: { value: 2, max: 2 }
  rollsHp: false
  ac: { melee: 9 }
  mv: 40
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: vulnerable
      against: [silver]
  encountered: "1"
  treasure: None
  xp: 15
  notes: "<p>The black likeness of a warrior, as thin as smoke, made by @Link[spells/spawn-shadow-monsters]{Spawn Shadow
    Monsters}. Silver does it double harm. A creature of 6 HD or more can wound it too: apply that damage by hand.</p>
    <p><em>The spell gives its AC and d4 Hit Dice; the other statistics are Boreal’s own.</em></p>"
items:
  - slug: sword
    name: Sword
    type: attack
    icon: broadsword
    system:
      actions:
        - name: Sword
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
