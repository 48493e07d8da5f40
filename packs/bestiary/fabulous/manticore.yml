name: Manticore
type: monster
icon: spiked-tail
token: { size: 2 }
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 5 }
  mv: 40
  dx: 12
  ml: 9
  size: large
  kinds: [animal]
  alignment: CE
  encountered: 1d2
  treasure: Leavings worth 2d6 × 30 gp
  terrains: [hills, mountains, desert]
  xp: 315
  notes: <p>It has an old man’s face, three rows of teeth and a voice like a flute. It leaves nothing of its prey, not
    even the boots.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d10 }
  - slug: tail-spike
    name: Tail spike ×3
    type: attack
    icon: spikes
    system:
      actions:
        - name: Tail spike
          strikes: "3"
          attack:
            kind: missile
            bands: [40, 80, 120]
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: 1d4 }
            - { amount: 1d4, element: poison }
