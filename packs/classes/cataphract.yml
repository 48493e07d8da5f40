name: Cataphract
type: class
icon: mounted-knight
system:
  description: <p>An armoured rider, whether sworn knight, steppe lancer or hireling. Cataphracts get the most from heavy mail, and their lance charge deals treble dice.</p>
  group: fighter
  hitDie: 10
  requirements: { str: 9, dex: 9, wis: 9, cha: 9 }
  primes: [str, cha]
  alignments: [LG, LE, CG, CE, N]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 1, fixed: [lance] }
  saves: { death: 2, transformation: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 2250, dice: 2, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 4500, dice: 3, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 9000, dice: 4, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 18000, dice: 5, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 36000, dice: 6, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 72000, dice: 7, bonus: 0, fa: 7, ca: 0, ta: 0 }
    - { xp: 144000, dice: 8, bonus: 0, fa: 8, ca: 0, ta: 0 }
    - { xp: 288000, dice: 9, bonus: 0, fa: 9, ca: 0, ta: 0 }
    - { xp: 432000, dice: 9, bonus: 3, fa: 10, ca: 0, ta: 0 }
    - { xp: 576000, dice: 9, bonus: 6, fa: 11, ca: 0, ta: 0 }
    - { xp: 720000, dice: 9, bonus: 9, fa: 12, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: honour }
    - { level: 1, slug: horsemanship }
    - { level: 1, slug: mounted-charge }
    - { level: 1, slug: skilful-defender }
    - { level: 1, slug: unbreakable-willpower }
    - { level: 9, slug: cataphracts-stronghold }
  kit:
    - { slug: chain-mail }
    - { slug: small-shield }
    - { slug: lance }
    - { slug: long-sword }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "40", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "20", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Longbowmen, count: "20", wage: 500, traits: [longbows] }
    - { name: Cavalrymen, count: "60", damage: 8, mv: 60, wage: 500, traits: [missiles, mounted] }
    - { name: Officer, count: "1", hd: 5, damage: 8, mv: 30, wage: 10000 }
