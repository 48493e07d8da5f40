name: Werebear
type: monster
icon: bear-head
token: { size: 2 }
system:
  hd: "7"
  hp: { value: 31, max: 31 }
  ac: { melee: 4 }
  mv: 40
  dx: 10
  ml: 10
  size: large
  kinds: [lycanthrope]
  alignment: CG
  encountered: "1"
  treasure: Mead, honey and 3d20 gp
  terrains: [forest, mountains]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 700
  notes: <p>She keeps bees at the head of the valley, and asks guests to stay indoors after dark. No orc has come down
    that way in years.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - slug: claw-claw-bite
    name: Claw / claw / bite
    type: attack
    icon: claw-slashes
    system:
      actions:
        - name: Claw
          strikes: "2"
          attack: { kind: melee }
          outcomes:
            - { amount: 1d6 }
        - name: Bite
          attack: { kind: melee }
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: 1d10 }
            - type: effect
              name: Fever and nightmares
              conditions: [lycanthropy]
              duration: { unit: days, value: 3d8 }
              only: [human]
            - type: effect
              name: Lycanthropy
              conditions: [lycanthropy]
              afterwards: true
              duration: { unit: permanent }
              only: [human]
  - slug: crush
    name: Crush
    type: ability
    icon: bear-face
    system:
      description: <p>When both forelimbs strike one foe in a round, it deals 2d6 more.</p>
      actions:
        - range: { unit: touch }
          targets: { count: "1" }
          outcomes:
            - { amount: 2d6 }
          note: Only after both forelimbs have hit this foe.
