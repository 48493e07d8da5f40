name: Gorgon
type: monster
icon: medusa-head
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 7 }
  mv: 30
  dx: 12
  ml: 8
  size: medium
  kinds: [humanoid, snake]
  alignment: LE
  encountered: 1d2
  treasure: Suitors’ gifts worth 2d6 × 100 gp
  terrains: [dungeon, ruins]
  xp: 375
  notes: <p>She keeps her back turned and speaks sweetly, over a sound like a simmering pot. There are no mirrors in
    her house.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d4 }
            - { amount: 3d6, element: poison }
  - from: equipment/short-bow
    system: { location: carried }
  - from: equipment/arrows
    system: { location: carried }
  - slug: stony-gaze
    name: Stony Gaze
    type: ability
    icon: medusa-head
    system:
      description: "<p>At will: one creature within 30 feet must make a transformation save or turn to stone.</p>"
      actions:
        - range: { unit: feet, value: "30" }
          targets: { count: "1" }
          save: { category: transformation }
          tags: [gaze, magical]
          outcomes:
            - type: effect
              name: Stony Gaze
              conditions: [petrified]
              duration: { unit: permanent }
