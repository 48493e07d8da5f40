name: Giant Eel
type: monster
icon: eel
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 0
  moves: swim 40
  dx: 13
  ml: 8
  size: large
  kinds: [animal, aquatic]
  alignment: N
  encountered: 1d3
  treasure: None
  terrains: [swamp, river, sea]
  modifiers:
    - stat: immune
      against: [lightning]
  xp: 120
  notes:
    <p>Dead fish float in a ring above its hole. Men in mail feel their teeth buzz as they wade in.</p> <p><em>These
    statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
  - slug: shock
    name: Shock
    type: ability
    icon: lightning-arc
    system:
      description: "<p>Twice a day: 2d6 lightning damage to every foe within 10 feet, halved by an avoidance save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: avoidance, onSave: half }
          tags: [dodge]
          outcomes:
            - { amount: 2d6, element: lightning }
