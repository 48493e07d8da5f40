name: Ghost
type: monster
icon: haunting
system:
  hd: "9"
  hp: { value: 40, max: 40 }
  ac: { melee: 2 }
  mv: 30
  moves: fly 40
  dx: 13
  ml: 10
  size: medium
  kinds: [undead, incorporeal]
  alignment: LE
  undeadType: 10
  encountered: "1"
  treasure: Whatever it died for
  terrains: [dungeon, ruins, city]
  modifiers:
    - stat: immune
      against: [mundane]
  xp: 1125
  notes: <p>It does the same terrible thing each night, and looks round for someone to understand. Those who meet its
    eyes come away white-haired.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: touch
    name: Touch
    type: attack
    icon: shadow-grasp
    system:
      actions:
        - name: Touch
          attack: { kind: melee }
          tags: [magical]
          save: { category: death }
          outcomes:
            - { amount: 2d6, element: negative }
            - type: effect
              name: Withered
              duration: { unit: days, value: 1d6 }
              modifiers:
                - { stat: con, value: "-2" }
              only: [living]
              cumulative: true
  - slug: face-of-death
    name: Face of Death
    type: ability
    icon: terror
    system:
      description: "<p>Three times a day: every foe within 60 feet must make a sorcery save or flee for 1d6 rounds.</p>"
      uses: { max: "3", per: day }
      actions:
        - range: { unit: self }
          area: { shape: radius, size: "60" }
          targets: { side: enemies }
          save: { category: sorcery }
          tags: [fear, willpower, magical]
          outcomes:
            - type: effect
              name: Face of Death
              conditions: [fear]
              duration: { unit: rounds, value: 1d6 }
