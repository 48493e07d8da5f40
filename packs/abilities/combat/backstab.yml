name: Backstab
type: ability
icon: backstab
system:
  description: <p>Strike an unaware foe from behind, using a melee weapon of class 1 or 2 that you are skilled in. You have +4 to hit, and roll the weapon’s dice ×2 at levels 1–4, ×3 at levels 5–8 and ×4 from level 9, before adding bonuses. Creatures with no vitals or no back, such as skeletons, zombies, constructs, oozes and great worms, are proof against it.</p>
  actions:
    - targets: { count: "1", except: [mindless, construct, ooze, incorporeal] }
      attack: { kind: weapon, bonus: "4", dice: "pick(ceil(@level/4), 2, 3, 4)", maxWc: 2 }
      note: The victim must be unaware and have a back to stab, and you must be skilled in the weapon.
