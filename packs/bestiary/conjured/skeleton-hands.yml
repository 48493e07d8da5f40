name: Skeleton Hands
type: monster
icon: skeletal-hand
system:
  hd: "1"
  hp: { value: 2, max: 2 }
  rollsHp: false
  ac: { melee: 5 }
  mv: 20
  dx: 10
  ml: 12
  size: small
  kinds: [undead, mindless]
  undeadType: 0
  alignment: N
  moves: floats
  encountered: "1"
  treasure: None
  xp: 10
  notes: >-
    <p>The pair conjured by @Link[spells/skeleton-hands]{Skeleton Hands}, with 1 hit point each. They stay together, and
    vanish if the caster stops concentrating. Each holds 5 pounds, or both 15.</p><p><em>Dexterity, morale, size and alignment
    are Boreal’s own figures.</em></p>
items:
  - slug: claws
    name: Claws
    type: attack
    icon: skeletal-hand
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d4 }
