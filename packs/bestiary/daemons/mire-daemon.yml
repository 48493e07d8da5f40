name: Mire Dæmon
type: monster
icon: gooey-daemon
token: { size: 2 }
system:
  hd: "10"
  hp: { value: 45, max: 45 }
  ac: { melee: 3 }
  mv: 30
  moves: swim 40
  dx: 8
  ml: 10
  size: large
  kinds: [daemon]
  alignment: CE
  undeadType: 13
  sr: 6
  encountered: 1d2
  treasure: Drowned offerings worth 3d6 × 100 gp
  terrains: [dungeon, swamp]
  modifiers:
    - stat: immune
      against: [ordinary]
    - stat: immune
      against: [acid, poison]
  xp: 1650
  notes: <p>A toad the size of a hayrick opens a mouth full of smaller mouths. All of them are praying.</p> <p><em>The
    rule books give its undead type; the other statistics are Boreal’s own.</em></p>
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
          tags: [magical]
          outcomes:
            - { amount: 1d8 }
        - name: Bite
          attack: { kind: melee }
          tags: [magical]
          save: { category: avoidance }
          outcomes:
            - { amount: 2d8 }
            - type: effect
              name: Swallowed
              conditions: [restrain, blind]
              duration: { unit: rounds, value: "10" }
              tick: 2d4
              element: acid
              requires: "@roll >= 19"
              except: [large]
          note: A natural 19 or more may swallow. End the effect if the victim is cut free.
  - slug: black-vomit
    name: Black Vomit
    type: ability
    icon: vomiting
    system:
      description:
        "<p>Twice a day: 5d6 acid damage to everyone in a cone 30 feet long and 15 wide, halved by an avoidance
        save.</p>"
      uses: { max: "2", per: day }
      actions:
        - range: { unit: self }
          area: { shape: cone, size: "30", width: "15" }
          save: { category: avoidance, onSave: half }
          tags: [dodge, magical]
          outcomes:
            - { amount: 5d6, element: acid }
