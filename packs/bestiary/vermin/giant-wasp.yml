name: Giant Wasp
type: monster
icon: wasp-sting
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 6 }
  mv: 10
  moves: fly 60
  dx: 16
  ml: 9
  size: medium
  kinds: [insect]
  alignment: N
  encountered: 1d6
  treasure: None
  terrains: [ruins, forest, hills]
  xp: 45
  notes: <p>Its paper towers fill the nave of a roofless temple. Those it stings are walled up alive with an egg for
    company.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: sting
    name: Sting
    type: attack
    icon: scorpion-tail
    system:
      actions:
        - name: Sting
          attack: { kind: melee }
          save: { category: death, bonus: "1" }
          outcomes:
            - { amount: 1d4 }
            - type: effect
              name: Wasp venom
              conditions: [paralysis, poison]
              duration: { unit: turns, value: 1d6 }
