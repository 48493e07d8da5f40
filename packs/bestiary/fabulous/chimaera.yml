name: Chimæra
type: monster
icon: lion
token: { size: 2 }
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 4 }
  mv: 40
  dx: 11
  ml: 9
  size: large
  kinds: [animal, fiery]
  alignment: CE
  encountered: "1"
  treasure: Melted coin worth 3d6 × 100 gp
  terrains: [ruins, hills, mountains]
  xp: 900
  notes: <p>Lion, goat and serpent share one body and agree about nothing except prey. The hillside where it lairs burns
    all year.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-horn-tail
    name: Bite / horn / tail
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 2d6 }
        - name: Horn
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
        - name: Tail
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d4 }
            - { amount: 2d6, element: poison }
  - slug: fiery-breath
    name: Fiery Breath
    type: ability
    icon: fire-breath
    system:
      description: "<p>Three times a day: 4d6 fire damage to everyone in a cone 30 feet long and 15 wide, halved by an
        avoidance save.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "30", width: "15" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 4d6, element: fire }
