name: War Dog
type: monster
icon: hound
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 6 }
  mv: 40
  dx: 11
  ml: 10
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 1d4
  treasure: None
  terrains: [city]
  wanders: false
  xp: 45
  notes: <p>It wears a spiked collar and does not waste breath on barking. At a word it puts a man on his back and waits
    for the next word.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: bite
    name: Bite
    type: attack
    icon: fangs
    system:
      actions:
        - name: Bite
          attack: { kind: melee }
          save: { category: avoidance }
          outcomes:
            - { amount: 1d6 }
            - type: effect
              name: Knocked down
              conditions: [prone]
              duration: { unit: rounds, value: "1" }
              except: [large]
