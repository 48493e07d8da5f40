name: Ghast
type: monster
icon: fanged-skull
system:
  hd: 4+1
  hp: { value: 19, max: 19 }
  ac: { melee: 5 }
  mv: 50
  dx: 14
  ml: 10
  size: medium
  kinds: [undead]
  alignment: CE
  undeadType: 6
  encountered: 1d4
  treasure: Grave goods worth 3d20 gp each
  terrains: [dungeon, ruins]
  xp: 200
  notes: <p>A ghoul that has eaten a sorcerer grows tall and thoughtful. Its smell arrives first, and the pack fawns
    behind.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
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
          save: { category: death }
          outcomes:
            - { amount: 1d4 }
            - type: effect
              name: Grave chill
              conditions: [paralysis]
              duration: { unit: minutes, value: 2d6 }
        - name: Bite
          attack: { kind: melee }
          save: { category: death }
          outcomes:
            - { amount: 1d8 }
            - type: effect
              name: Grave chill
              conditions: [paralysis]
              duration: { unit: minutes, value: 2d6 }
  - slug: charnel-stench
    name: Charnel Stench
    type: ability
    icon: poison-gas
    system:
      description: "<p>At will: every foe within 10 feet must make a death save or retch, at −2 to hit, for 1d6 rounds.</p>"
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "10" }
          targets: { side: enemies }
          save: { category: death }
          tags: [poison]
          outcomes:
            - type: effect
              name: Charnel Stench
              conditions: [nausea]
              duration: { unit: rounds, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-2" }
