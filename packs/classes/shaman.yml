name: Shaman
type: class
icon: totem-head
system:
  description: "<p>A tribal healer who speaks with the spirits through a totem. Shamans cast from two schools: cleric or druid, and magician or necromancer.</p>"
  group: cleric
  hitDie: 6
  requirements: { int: 9, wis: 12 }
  primes: [int, wis]
  alignments: [CG, CE, N]
  armour: [light]
  shields: []
  weapons:
    favoured:
      [
        hand-axe,
        bola,
        boomerang,
        short-bow,
        light-club,
        war-club,
        dagger,
        hooked-throwing-knife,
        quarterstaff,
        sling,
        short-spear,
        long-spear,
        trident,
      ]
    penalty: -4
  saves: { death: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 0, ca: 1, ta: 0 }
    - { xp: 2500, dice: 2, bonus: 0, fa: 0, ca: 2, ta: 0 }
    - { xp: 5000, dice: 3, bonus: 0, fa: 1, ca: 3, ta: 1 }
    - { xp: 10000, dice: 4, bonus: 0, fa: 2, ca: 4, ta: 2 }
    - { xp: 20000, dice: 5, bonus: 0, fa: 2, ca: 5, ta: 3 }
    - { xp: 40000, dice: 6, bonus: 0, fa: 3, ca: 6, ta: 4 }
    - { xp: 80000, dice: 7, bonus: 0, fa: 4, ca: 7, ta: 5 }
    - { xp: 160000, dice: 8, bonus: 0, fa: 4, ca: 8, ta: 6 }
    - { xp: 320000, dice: 9, bonus: 0, fa: 5, ca: 9, ta: 7 }
    - { xp: 480000, dice: 9, bonus: 2, fa: 6, ca: 10, ta: 8 }
    - { xp: 640000, dice: 9, bonus: 4, fa: 6, ca: 11, ta: 9 }
    - { xp: 800000, dice: 9, bonus: 6, fa: 7, ca: 12, ta: 10 }
  casting:
    - school: cleric
      choices:
        - { school: cleric }
        - { school: druid }
      bonusFrom: wis
      levels:
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1], learns: 0 }
        - { slots: [2, 1, 1, 1], learns: 2 }
        - { slots: [2, 1, 1, 1], learns: 0 }
        - { slots: [2, 2, 1, 1, 1], learns: 2 }
        - { slots: [2, 2, 1, 1, 1], learns: 0 }
        - { slots: [2, 2, 2, 1, 1, 1], learns: 2 }
        - { slots: [2, 2, 2, 1, 1, 1], learns: 0 }
    - school: magician
      choices:
        - { school: magician }
        - { school: necromancer }
      bonusFrom: int
      book: true
      levels:
        - { slots: [], learns: 0 }
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1], learns: 0 }
        - { slots: [2, 1, 1, 1], learns: 2 }
        - { slots: [2, 1, 1, 1], learns: 0 }
        - { slots: [2, 2, 1, 1, 1], learns: 2 }
        - { slots: [2, 2, 1, 1, 1], learns: 0 }
        - { slots: [2, 2, 2, 1, 1, 1], learns: 2 }
  abilities:
    - { level: 1, slug: draw-poison }
    - { level: 1, slug: magic-item-use }
    - { level: 1, slug: medicine-man }
    - { level: 1, slug: read-magic }
    - { level: 1, slug: scribe-scroll }
    - { level: 1, slug: sorcery-shaman }
    - { level: 1, slug: totem }
    - { level: 3, slug: turn-undead }
    - { level: 9, slug: shamans-initiate }
    - { level: 11, slug: longevity }
  kit:
    - { slug: leather }
    - { slug: short-spear }
    - { slug: dagger }
    - { slug: sling }
    - { slug: sling-bullets }
    - { slug: spell-book }
    - { slug: wooden-rattle }
    - { slug: wooden-holy-symbol }
    - { slug: bandages }
    - { slug: winter-blanket }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Initiate, count: "1", hd: 0.5, damage: 4, levy: civilian }
