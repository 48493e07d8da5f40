name: Seal
type: monster
icon: juggling-seal
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 7 }
  mv: 10
  moves: swim 60
  dx: 12
  ml: 5
  size: medium
  kinds: [animal, aquatic]
  encountered: "3d6"
  treasure: None
  terrains: [tundra, sea]
  xp: 30
  notes: >-
    <p>A round head rises in the lead between the floes, looks, and sinks. Whole peoples are housed, clothed and lit by it.</p>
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
          outcomes:
            - { amount: "1d4" }
