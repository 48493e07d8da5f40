name: Infernal Firefly
type: monster
icon: fireflake
system:
  hd: 1/2
  hp: { value: 1, max: 1 }
  rollsHp: false
  ac: { melee: 7 }
  mv: 50
  dx: 10
  ml: 12
  size: small
  kinds: [insect, fiery]
  alignment: N
  moves: fly 50
  encountered: "1"
  treasure: None
  xp: 6
  notes: >-
    <p>One of the swarm from @Link[spells/summon-firefly-swarm]{Summon Firefly Swarm}. While the caster concentrates and
    points, it burns the victim each round with no attack roll, starting the round after it arrives.</p><p><em>Dexterity,
    morale and alignment are Boreal’s own figures.</em></p>
items:
  - slug: green-flames
    name: Green Flames
    type: attack
    icon: small-fire
    system:
      actions:
        - name: Burn
          outcomes:
            - { type: damage, amount: "2", element: fire, except: [undead] }
            - { type: damage, amount: "3", element: fire, only: [undead] }
