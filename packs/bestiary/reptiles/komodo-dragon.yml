name: Komodo Dragon
type: monster
icon: horned-reptile
token: { size: 2 }
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 5 }
  mv: 30
  dx: 10
  ml: 9
  size: large
  kinds: [animal, fiery]
  alignment: N
  encountered: 1d2
  treasure: A hide worth 120 gp
  terrains: [hills, mountains, desert]
  modifiers:
    - stat: resist
      against: [fire]
  xp: 525
  notes:
    <p>It basks on the lips of volcanoes, tasting the air with a yellow tongue. What it belches there catches light.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          check: { dice: 1d12, chance: "4", success: The wound is foul. }
          save: { category: death }
          outcomes:
            - { amount: 1d10 }
            - type: effect
              name: Festering bite
              conditions: [disease]
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-2" }
  - slug: fiery-breath
    name: Fiery Breath
    type: ability
    icon: fire-breath
    system:
      description:
        "<p>Twice a day: 3d6 fire damage to everyone in a cone 20 feet long and 10 wide, halved by an avoidance
        save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "20", width: "10" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 3d6, element: fire }
