name: Pyromancer
type: class
icon: fire-spell-cast
system:
  description: <p>A magician devoted to flame, who resists heat and suffers in the cold. Pyromancers alone among their kind train with curved swords and the morning star.</p>
  group: magician
  hitDie: 4
  requirements: { int: 9, wis: 9 }
  primes: [int, wis]
  alignments: [CG, CE, N]
  armour: []
  shields: []
  weapons:
    favoured: [dagger, dart, morning-star, quarterstaff, short-scimitar, falcata, scimitar]
    penalty: -4
  saves: { device: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 0, ca: 1, ta: 0 }
    - { xp: 2500, dice: 2, bonus: 0, fa: 0, ca: 2, ta: 0 }
    - { xp: 5000, dice: 3, bonus: 0, fa: 1, ca: 3, ta: 0 }
    - { xp: 10000, dice: 4, bonus: 0, fa: 1, ca: 4, ta: 0 }
    - { xp: 20000, dice: 5, bonus: 0, fa: 2, ca: 5, ta: 0 }
    - { xp: 40000, dice: 6, bonus: 0, fa: 2, ca: 6, ta: 0 }
    - { xp: 80000, dice: 7, bonus: 0, fa: 3, ca: 7, ta: 0 }
    - { xp: 160000, dice: 8, bonus: 0, fa: 3, ca: 8, ta: 0 }
    - { xp: 320000, dice: 9, bonus: 0, fa: 4, ca: 9, ta: 0 }
    - { xp: 480000, dice: 9, bonus: 1, fa: 4, ca: 10, ta: 0 }
    - { xp: 640000, dice: 9, bonus: 2, fa: 5, ca: 11, ta: 0 }
    - { xp: 800000, dice: 9, bonus: 3, fa: 5, ca: 12, ta: 0 }
  casting:
    - school: pyromancer
      bonusFrom: int
      book: true
      levels:
        - { slots: [1], learns: 3 }
        - { slots: [2], learns: 1 }
        - { slots: [2, 1], learns: 1 }
        - { slots: [3, 2], learns: 1 }
        - { slots: [3, 2, 1], learns: 1 }
        - { slots: [4, 3, 2], learns: 1 }
        - { slots: [4, 3, 2, 1], learns: 1 }
        - { slots: [4, 4, 3, 2], learns: 1 }
        - { slots: [5, 4, 3, 2, 1], learns: 1 }
        - { slots: [5, 4, 4, 3, 2], learns: 1 }
        - { slots: [5, 5, 4, 3, 2, 1], learns: 1 }
        - { slots: [5, 5, 4, 4, 3, 2], learns: 1 }
  abilities:
    - { level: 1, slug: read-magic }
    - { level: 1, slug: scribe-scroll }
    - { level: 1, slug: sorcery-arcane }
    - { level: 1, slug: candle }
    - { level: 1, slug: fire-affinity }
    - { level: 7, slug: alchemy }
    - { level: 9, slug: sorcerers-tower }
  kit:
    - { slug: falcata }
    - { slug: dagger }
    - { slug: spell-book }
    - { slug: backpack }
    - { slug: bandages }
    - { slug: winter-blanket }
    - { slug: ink-and-quill }
    - { slug: torch, quantity: 3 }
    - { slug: waterskin }
    - { slug: iron-rations }
    - { slug: lamp-oil, quantity: 2 }
    - { slug: tinderbox }
  followers:
    - { name: Infantrymen, count: "12", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "12", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Longbowmen, count: "12", wage: 500, traits: [longbows] }
    - { name: Officer, count: "1", hd: 3, damage: 8, mv: 30, wage: 5000 }
    - { name: Apprentices, count: "1d3", hd: 0.5, damage: 4, levy: civilian }
