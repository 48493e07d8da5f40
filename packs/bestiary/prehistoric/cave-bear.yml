name: Cave Bear
type: monster
icon: bear-head
token:
  size: 2
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 6 }
  mv: 40
  dx: 9
  ml: 9
  size: large
  kinds: [animal]
  encountered: 1d2
  treasure: A pelt worth 60 gp
  terrains: [dungeon, hills, mountains]
  xp: 420
  notes: <p>Reared up, it fills the cave mouth and blots out the day. Hill tribes stack its ancestors’ skulls in
    shrines and will not speak its name. It wants only to be left alone, and kills to make the point.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
  - slug: crush
    name: Crush
    type: ability
    icon: bear-face
    system:
      description: <p>When both claws strike one foe in a round, the bear drags it close for 2d6 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 2d6 }
          note: Only after both claws have hit this foe.
