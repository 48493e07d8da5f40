name: Giant Vulture
type: monster
icon: vulture
token: { size: 2 }
system:
  hd: "3"
  hp: { value: 13, max: 13 }
  ac: { melee: 7 }
  mv: 10
  moves: fly 70
  dx: 10
  ml: 6
  size: large
  kinds: [animal]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [plains, mountains, desert]
  xp: 90
  notes: <p>Its shadow falls on the caravan a day before the water gives out. Of late it has grown tired of waiting.</p>
    <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: beak
    name: Beak
    type: attack
    icon: bird-mask
    system:
      actions:
        - name: Beak
          attack: { kind: melee }
          check: { dice: 1d12, chance: "2", success: The wound is foul. }
          save: { category: death }
          outcomes:
            - { amount: 1d8 }
            - type: effect
              name: Carrion fever
              conditions: [disease]
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-1" }
