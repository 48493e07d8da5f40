name: Weapon Mastery
type: ability
icon: sword-brandish
system:
  description: <p>A mastered weapon has +1 to hit, +1 damage and a faster attack rate. A mastered bow has another +1 to hit at 6–30 feet, and a crossbow at 6–50 feet.</p><p>Fighters begin with 2 masteries, cataphracts with the lance and 1 more, and other warriors with 1. Levels 4, 8 and 12 each bring another.</p>
