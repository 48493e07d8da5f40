name: Basilisk
type: monster
icon: lizard-tongue
token: { size: 2 }
system:
  hd: "6"
  hp: { value: 27, max: 27 }
  ac: { melee: 4 }
  mv: 20
  dx: 6
  ml: 9
  size: large
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: Eyes worth 300 gp to an alchemist
  terrains: [dungeon, ruins, desert]
  xp: 420
  notes: <p>The valley is full of very fine statues, all looking down and to the left. The sluggish thing that made
    them licks them for the salt.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d8 }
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
