name: Swine Dæmon
type: monster
icon: pig-face
token: { size: 2 }
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 4 }
  mv: 40
  dx: 9
  ml: 10
  size: large
  kinds: [daemon]
  alignment: CE
  undeadType: 13
  sr: 7
  encountered: 1d4
  treasure: Gold nose rings worth 2d6 × 20 gp
  terrains: [dungeon, ruins, forest]
  modifiers:
    - stat: immune
      against: [ordinary]
  xp: 375
  notes: <p>It walks upright on small, neat trotters, and talks while it eats. Orcs call it grandfather.</p> <p><em>The
    rule books give its undead type and SR; the other statistics are Boreal’s own.</em></p>
items:
  - slug: axe-tusk
    name: Axe / tusk
    type: attack
    icon: battle-axe
    system:
      actions:
        - name: Axe
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 1d10 }
        - name: Tusk
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 1d6 }
  - slug: sty-reek
    name: Sty Reek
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
              name: Sty Reek
              conditions: [nausea]
              duration: { unit: rounds, value: 1d6 }
              modifiers:
                - { stat: attack, value: "-2" }
