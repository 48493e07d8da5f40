name: Plague Rat
type: monster
icon: rat
system:
  hd: 1/4
  hp: { value: 1, max: 1 }
  ac: { melee: 8 }
  mv: 20
  moves: climb 10, swim 10
  dx: 14
  ml: 12
  size: small
  kinds: [animal]
  alignment: N
  encountered: "1"
  treasure: None
  xp: 3
  notes: <p>A wet-eyed black rat from @Link[spells/plague-rats]{Plague Rats}. It goes for one victim until either is
    dead, and its bite can empty a city.</p> <p><em>The spell gives its plague; the other statistics are Boreal’s own.</em></p>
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
            - { amount: "1" }
            - type: effect
              name: Plague
              conditions: [disease]
              duration: { unit: permanent }
              element: poison
