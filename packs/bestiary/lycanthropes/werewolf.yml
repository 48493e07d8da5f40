name: Werewolf
type: monster
icon: werewolf
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 6 }
  mv: 50
  dx: 14
  ml: 9
  size: medium
  kinds: [lycanthrope]
  alignment: CE
  encountered: 1d4
  treasure: Victims’ rings worth 2d20 gp
  terrains: [city, forest, hills, tundra]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 300
  notes: <p>He leads the hunt for the beast himself, and weeps at the funerals. Only silver or sorcery will end it for
    him.</p> <p><em>These statistics are Boreal’s own.</em></p>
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
            - { amount: 1d3 }
        - name: Bite
          attack: { kind: melee }
          save: { category: death, bonus: "2" }
          outcomes:
            - { amount: 1d8 }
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
