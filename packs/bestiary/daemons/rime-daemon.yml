name: Rime Dæmon
type: monster
icon: horned-skull
token: { size: 2 }
system:
  hd: "12"
  hp: { value: 54, max: 54 }
  ac: { melee: 1 }
  mv: 40
  dx: 13
  ml: 11
  size: large
  kinds: [daemon, icy]
  alignment: CE
  undeadType: 13
  sr: 7
  ca: 10
  encountered: "1"
  treasure: Unmelting ice gems worth 4d6 × 100 gp
  terrains: [mountains, tundra]
  modifiers:
    - stat: immune
      against: [mundane]
    - stat: immune
      against: [cold]
  xp: 2730
  notes: <p>It stalks ahead of the glacier on legs like icicles, surveying. Where it drives its spear, there will be
    no more summers.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: spear-tail
    name: Spear / tail
    type: attack
    icon: barbed-spear
    system:
      actions:
        - name: Spear
          attack: { kind: melee }
          tags: [magical]
          save: { category: death }
          outcomes:
            - { amount: 2d8 }
            - type: effect
              name: Frozen stiff
              conditions: [paralysis]
              duration: { unit: rounds, value: 1d4 }
        - name: Tail
          attack: { kind: melee }
          tags: [magical]
          outcomes:
            - { amount: 1d10 }
  - from: spells/ice-storm
    system:
      prepared: { normal: 1 }
  - from: spells/wall-of-ice
    system:
      prepared: { normal: 1 }
  - from: spells/cone-of-cold
    system:
      prepared: { normal: 1 }
