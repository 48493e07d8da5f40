name: Giant Rat
type: monster
icon: rat
system:
  hd: 1/2
  hp: { value: 2, max: 2 }
  ac: { melee: 7 }
  mv: 40
  moves: swim 20
  dx: 13
  ml: 5
  size: small
  kinds: [animal]
  encountered: 3d6
  treasure: 1d20 cp in the nest
  terrains: [dungeon, ruins, city, swamp]
  xp: 6
  notes: <p>Terrier-sized and scabbed with mange, they pour from drains and burial niches. One is a coward, but a
    dozen will follow a wounded man for miles. One bite in twelve is foul, and brings a fever unless a death save is
    made.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          check: { dice: 1d12, chance: "1", success: The bite is foul. }
          save: { category: death }
          outcomes:
            - { amount: 1d3 }
            - type: effect
              name: Gutter fever
              conditions: [disease]
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-1" }
