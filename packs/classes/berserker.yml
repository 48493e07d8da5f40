name: Berserker
type: class
icon: viking-head
system:
  description: <p>A thick-skinned warrior who fights in a fury that ignores fear, fire and wounds, and who scorns missile weapons. The greatest take on a beast’s shape as they rage.</p>
  group: fighter
  hitDie: 12
  requirements: { str: 15, con: 15 }
  primes: [str, con]
  alignments: [CG, CE]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 1 }
  saves: { death: 2, transformation: 2, device: 2, avoidance: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 2500, dice: 2, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 5000, dice: 3, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 10000, dice: 4, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 20000, dice: 5, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 40000, dice: 6, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 80000, dice: 7, bonus: 0, fa: 7, ca: 0, ta: 0 }
    - { xp: 160000, dice: 8, bonus: 0, fa: 8, ca: 0, ta: 0 }
    - { xp: 320000, dice: 9, bonus: 0, fa: 9, ca: 0, ta: 0 }
    - { xp: 480000, dice: 9, bonus: 4, fa: 10, ca: 0, ta: 0 }
    - { xp: 640000, dice: 9, bonus: 8, fa: 11, ca: 0, ta: 0 }
    - { xp: 800000, dice: 9, bonus: 12, fa: 12, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: berserk-rage }
    - { level: 1, slug: climb-lightly-armoured }
    - { level: 1, slug: hardy }
    - { level: 1, slug: leap }
    - { level: 1, slug: thick-skin }
    - { level: 7, slug: bestial-form }
    - { level: 7, slug: bestial-claws-and-bite }
    - { level: 7, slug: bestial-hug }
    - { level: 9, slug: berserker-horde }
  kit:
    - { slug: studded }
    - { slug: large-shield }
    - { slug: great-axe }
    - { slug: battle-axe }
    - { slug: dagger }
    - { slug: winter-blanket }
    - { slug: hemp-rope }
    - { slug: large-sack }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Wild Berserkers, count: "50", damage: 8 }
