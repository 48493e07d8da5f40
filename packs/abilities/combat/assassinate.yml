name: Assassinate
type: ability
icon: cloak-dagger
system:
  description: <p>Strike an unaware foe from behind, using a melee weapon of class 1 or 2 that you are skilled in. You have +4 to hit, and roll the weapon’s dice ×2 at levels 1–4, ×3 at levels 5–8 and ×4 from level 9, before adding bonuses. Creatures with no vitals or no back, such as skeletons, zombies, constructs, oozes and great worms, are proof against it. You may also snipe with a missile at short range, if the victim suspects nothing and is not fighting.</p><p>On a hit, roll a d20 against your level + 4, less 1 for every 2 full levels or HD of the victim (6 less at most). If that succeeds the victim must save against death or die; after a natural 19 or 20 to hit there is no save. Against an assassin of higher level, also take off the gap in levels.</p>
  actions:
    - targets: { count: "1", except: [mindless, construct, ooze, incorporeal] }
      attack: { kind: weapon, bonus: "4", dice: "pick(ceil(@level/4), 2, 3, 4)", maxWc: 2, snipe: true }
      check:
        {
          dice: 1d20,
          chance: "max(0, @level + 4 - min(6, floor(@hd/2)) - @gap)",
          success: The blow finds a vital spot.,
        }
      save: { category: death }
      outcomes:
        - { type: kill }
        - { type: kill, on: always, requires: "@roll >= 19" }
      note: The victim must be unaware, and you must be skilled in the weapon.
