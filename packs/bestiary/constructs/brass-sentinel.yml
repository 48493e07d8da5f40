name: Brass Sentinel
type: monster
icon: vintage-robot
system:
  hd: "4"
  hp: { value: 18, max: 18 }
  ac: { melee: 3 }
  dr: 2
  mv: 30
  dx: 10
  ml: 12
  size: medium
  kinds: [construct, mindless]
  alignment: N
  encountered: 1d4
  treasure: Gears worth 80 gp
  terrains: [dungeon, ruins]
  xp: 200
  notes:
    <p>It asks for the password in a language dead for nine thousand years. It asks twice.</p> <p><em>These statistics
    are Boreal’s own.</em></p>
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
            - { amount: 1d8 }
  - slug: burning-glass
    name: Burning Glass
    type: ability
    icon: laser-blast
    system:
      description: "<p>Twice a day: 2d6 fire damage to everyone in a 40-foot line, halved by an avoidance save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: line, size: "40", width: "5" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 2d6, element: fire }
