name: Zombie
type: monster
icon: shambling-zombie
system:
  hd: "2"
  hp: { value: 9, max: 9 }
  ac: { melee: 8 }
  mv: 20
  dx: 3
  ml: 12
  kinds: [undead, mindless]
  alignment: CE
  undeadType: 2
  encountered: 2d4
  treasure: None
  terrains: [dungeon, ruins, swamp]
  xp: 30
  notes: <p>The frost has kept its face well enough for kin to know it. It plods after the living with its arms held
    wide, and has never needed to rest.</p> <p><em>The rule books give its undead type; the other statistics are Boreal’s own.</em></p>
items:
  - slug: maul
    name: Maul
    type: attack
    icon: grasping-claws
    system:
      actions:
        - name: Maul
          attack: { kind: melee }
          outcomes:
            - { amount: 1d8 }
