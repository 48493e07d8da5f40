name: Hide (Ranger)
type: ability
icon: hidden
system:
  description: <p>Melt into brush, trees or rocks. In a town, a dungeon or anywhere else outside the wilds, take 2 from the chance. You must keep all but motionless, and cannot hide in full sun or while watched.</p><p>The chance in 12 is 5, 6, 7, 8, 9 and 10, at levels 1, 3, 5, 7, 9 and 11 in turn. Dexterity 16 or more adds 1. You must wear light armour or none.</p>
  skill: hide
  needs: [lightOrNoArmour]
  actions:
    - name: In the wilds
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill", secret: true }
    - name: Elsewhere
      range: { unit: self }
      check: { dice: 1d12, chance: "@skill - 2", secret: true }
