name: Dream Lotus
type: monster
icon: lotus-flower
system:
  hd: "1"
  hp: { value: 4, max: 4 }
  ac: { melee: 9 }
  mv: 0
  dx: 1
  ml: 12
  size: small
  kinds: [plant, mindless]
  alignment: N
  encountered: 2d6
  treasure: Pollen worth 20 gp
  terrains: [ruins, swamp, river]
  modifiers:
    - stat: immune
      against: [sleep, charm, fear]
  xp: 20
  notes:
    <p>The black blooms nod together, though the air is still. Sleepers among them dream of empires while the rootlets
    feel their way in.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: pollen
    name: Pollen
    type: ability
    icon: sleepy
    system:
      description: "<p>Once a day: every foe within 10 feet must make a death save or sleep for 1d6 turns.</p>"
      uses: { max: "1", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: death }
          tags: [sleep, poison]
          outcomes:
            - type: effect
              name: Pollen
              conditions: [sleep]
              duration: { unit: turns, value: 1d6 }
  - slug: vine
    name: Vine
    type: attack
    icon: vine-whip
    system:
      actions:
        - name: Vine
          attack: { kind: melee }
          outcomes:
            - { amount: 1d2 }
