name: Snake-Man Sorcerer
type: monster
icon: snake-jar
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 5 }
  mv: 40
  dx: 15
  ml: 9
  size: medium
  kinds: [humanoid, snake]
  alignment: LE
  ca: 7
  fa: 4
  encountered: "1"
  treasure: Scrolls and emeralds worth 2d6 × 100 gp
  terrains: [dungeon, ruins, city, desert]
  modifiers:
    - stat: immune
      against: [poison]
  xp: 980
  notes: <p>It has worn the face of the king’s counsellor for twenty years. There is one phrase that its tongue cannot
    shape.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d3 }
            - { amount: 3d6, element: poison }
  - from: spells/charm-person
    system:
      prepared: { normal: 1 }
  - from: spells/disguise-self
    system:
      prepared: { normal: 1 }
  - from: spells/mirror-image
    system:
      prepared: { normal: 1 }
  - from: spells/lightning-bolt
    system:
      prepared: { normal: 1 }
  - from: spells/turn-sticks-to-serpents
    system:
      prepared: { normal: 1 }
