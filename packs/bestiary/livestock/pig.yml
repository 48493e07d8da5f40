name: Pig
type: monster
icon: pig
system:
  hd: 1+1
  hp: { value: 5, max: 5 }
  ac: { melee: 8 }
  mv: 30
  dx: 8
  ml: 5
  size: medium
  kinds: [animal]
  alignment: N
  encountered: 2d4
  treasure: None
  terrains: [city, forest]
  wanders: false
  xp: 10
  notes:
    <p>It clears the gutters of whatever is left there overnight. The watch has learnt to look in the sty first.</p>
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
            - { amount: 1d3 }
