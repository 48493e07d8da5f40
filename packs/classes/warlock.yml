name: Warlock
type: class
icon: rune-sword
system:
  description: <p>A fighter who also casts from a spell book, up to spell level 3. Those who choose necromancy are called death soldiers, and those who choose fire, fire lords.</p>
  group: fighter
  hitDie: 8
  requirements: { str: 12, int: 12 }
  primes: [str, int]
  alignments: [LG, LE, CG, CE, N]
  armour: [light, medium]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 1 }
  saves: { transformation: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 1, ta: 0 }
    - { xp: 3000, dice: 2, bonus: 0, fa: 2, ca: 2, ta: 0 }
    - { xp: 6000, dice: 3, bonus: 0, fa: 3, ca: 3, ta: 0 }
    - { xp: 12000, dice: 4, bonus: 0, fa: 4, ca: 4, ta: 0 }
    - { xp: 24000, dice: 5, bonus: 0, fa: 5, ca: 5, ta: 0 }
    - { xp: 48000, dice: 6, bonus: 0, fa: 6, ca: 6, ta: 0 }
    - { xp: 96000, dice: 7, bonus: 0, fa: 7, ca: 7, ta: 0 }
    - { xp: 192000, dice: 8, bonus: 0, fa: 8, ca: 8, ta: 0 }
    - { xp: 384000, dice: 9, bonus: 0, fa: 9, ca: 9, ta: 0 }
    - { xp: 576000, dice: 9, bonus: 2, fa: 10, ca: 10, ta: 0 }
    - { xp: 768000, dice: 9, bonus: 4, fa: 11, ca: 11, ta: 0 }
    - { xp: 960000, dice: 9, bonus: 6, fa: 12, ca: 12, ta: 0 }
  casting:
    - school: magician
      choices:
        - { school: magician }
        - { school: necromancer, title: Death Soldier, minWis: 12 }
        - { school: pyromancer, title: Fire Lord, minWis: 12 }
      bonusFrom: int
      book: true
      levels:
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1], learns: 0 }
        - { slots: [2, 1, 1], learns: 1 }
        - { slots: [2, 2, 1], learns: 1 }
        - { slots: [2, 2, 2], learns: 1 }
        - { slots: [3, 2, 2], learns: 1 }
        - { slots: [3, 3, 2], learns: 1 }
        - { slots: [3, 3, 3], learns: 1 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: magic-item-use }
    - { level: 1, slug: read-magic }
    - { level: 1, slug: scribe-scroll }
    - { level: 1, slug: sorcery-warlock }
    - { level: 9, slug: warlocks-stronghold }
  kit:
    - { slug: studded }
    - { slug: small-shield }
    - { slug: long-sword }
    - { slug: dagger }
    - { slug: spell-book }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "30", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "30", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Longbowmen, count: "20", wage: 500, traits: [longbows] }
    - { name: Cavalrymen, count: "10", damage: 8, mv: 60, wage: 500, traits: [missiles, mounted] }
    - { name: Officer, count: "1", hd: 5, damage: 8, mv: 30, wage: 10000 }
    - { name: Apprentices, count: "1d2", hd: 0.5, damage: 4, levy: civilian }
