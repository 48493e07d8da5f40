name: Fighter
type: class
icon: swordman
system:
  description: <p>A professional of arms, at home with any weapon and any armour. No class masters more weapons, or cuts through weak foes faster.</p>
  group: fighter
  hitDie: 10
  requirements: { str: 9 }
  primes: [str]
  alignments: [LG, LE, CG, CE, N]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 2, grand: true }
  saves: { death: 2, transformation: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 2000, dice: 2, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 4000, dice: 3, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 8000, dice: 4, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 16000, dice: 5, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 32000, dice: 6, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 64000, dice: 7, bonus: 0, fa: 7, ca: 0, ta: 0 }
    - { xp: 128000, dice: 8, bonus: 0, fa: 8, ca: 0, ta: 0 }
    - { xp: 256000, dice: 9, bonus: 0, fa: 9, ca: 0, ta: 0 }
    - { xp: 384000, dice: 9, bonus: 3, fa: 10, ca: 0, ta: 0 }
    - { xp: 512000, dice: 9, bonus: 6, fa: 11, ca: 0, ta: 0 }
    - { xp: 640000, dice: 9, bonus: 9, fa: 12, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: heroic-fighting }
    - { level: 4, slug: grand-mastery }
    - { level: 9, slug: fighters-stronghold }
  kit:
    - { slug: scale }
    - { slug: small-shield }
    - { slug: long-sword }
    - { slug: short-bow }
    - { slug: quiver }
    - { slug: arrows }
    - { slug: backpack }
    - { slug: pry-bar }
    - { slug: large-sack }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "40", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "40", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Longbowmen, count: "40", wage: 500, traits: [longbows] }
    - { name: Cavalrymen, count: "20", damage: 8, mv: 60, wage: 500, traits: [missiles, mounted] }
    - { name: Officer, count: "1", hd: 5, damage: 8, mv: 30, wage: 10000 }
