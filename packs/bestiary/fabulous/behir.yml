name: Behir
type: monster
icon: sea-dragon
token: { size: 3 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 4 }
  mv: 50
  moves: climb 30
  dx: 11
  ml: 9
  size: large
  kinds: [snake]
  encountered: "1"
  treasure: Gems in its gizzard worth 2d6 × 200 gp
  terrains: [dungeon, hills, mountains]
  modifiers:
    - { stat: immune, against: [lightning] }
  xp: 1560
  notes: >-
    <p>Forty feet of blue-scaled serpent pours down the scree on a dozen legs. The hair lifts on your arms a moment before it opens its mouth.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite-claw-claw
    name: Bite / claw / claw
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          outcomes:
            - { amount: "2d8" }
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: "1d6" }
  - slug: lightning-breath
    name: Lightning Breath
    type: ability
    icon: lightning-dissipation
    system:
      description: "<p>Three times a day: a bolt 40 feet long deals 6d6 damage, or half on an avoidance save.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: self }
          area: { shape: line, size: "40", width: "5" }
          save: { category: avoidance, onSave: half }
          tags: [magical]
          outcomes:
            - { amount: 6d6, element: lightning }
