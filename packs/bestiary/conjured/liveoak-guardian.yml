name: Liveoak Guardian
type: monster
icon: oak
token: { size: 3 }
system:
  hd: "16"
  hp: { value: 72, max: 72 }
  ac: { melee: 2 }
  dr: 3
  mv: 30
  dx: 6
  ml: 12
  size: large
  kinds: [plant]
  alignment: N
  modifiers:
    - stat: vulnerable
      against: [fire]
  encountered: "1"
  treasure: None
  xp: 2040
  notes: <p>A hardwood woken by @Link[spells/liveoak]{Liveoak}, which drags its roots from the ground to fight as a
    tree-man. It stays within 120 feet of where it grew, and calls no others.</p> <p><em>The spell gives its HD; the
    other statistics are Boreal’s own.</em></p>
items:
  - slug: bough-bough
    name: Bough / bough
    type: attack
    icon: tree-branch
    system:
      actions:
        - name: Bough
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 3d6 }
