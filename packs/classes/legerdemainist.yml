name: Legerdemainist
type: class
icon: card-random
system:
  description: <p>A thief who also casts from a spell book, up to spell level 3. Those who choose illusion are called mountebanks, and those who choose flame, fire thieves.</p>
  group: thief
  hitDie: 6
  requirements: { dex: 12, int: 12 }
  primes: [dex, int]
  alignments: [LE, CG, CE, N]
  armour: [light]
  shields: [small]
  weapons:
    favoured:
      [
        hand-axe,
        short-bow,
        light-club,
        light-crossbow,
        dagger,
        dart,
        horsemans-flail,
        horsemans-hammer,
        horsemans-mace,
        horsemans-pick,
        sling,
        short-sword,
        falcata,
        long-sword,
        broad-sword,
      ]
    penalty: -2
  saves: { avoidance: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 1, ta: 0 }
    - { xp: 2750, dice: 2, bonus: 0, fa: 1, ca: 2, ta: 0 }
    - { xp: 5500, dice: 3, bonus: 0, fa: 2, ca: 3, ta: 0 }
    - { xp: 11000, dice: 4, bonus: 0, fa: 3, ca: 4, ta: 0 }
    - { xp: 22000, dice: 5, bonus: 0, fa: 3, ca: 5, ta: 0 }
    - { xp: 44000, dice: 6, bonus: 0, fa: 4, ca: 6, ta: 0 }
    - { xp: 88000, dice: 7, bonus: 0, fa: 5, ca: 7, ta: 0 }
    - { xp: 176000, dice: 8, bonus: 0, fa: 5, ca: 8, ta: 0 }
    - { xp: 352000, dice: 9, bonus: 0, fa: 6, ca: 9, ta: 0 }
    - { xp: 528000, dice: 9, bonus: 2, fa: 7, ca: 10, ta: 0 }
    - { xp: 704000, dice: 9, bonus: 4, fa: 7, ca: 11, ta: 0 }
    - { xp: 880000, dice: 9, bonus: 6, fa: 8, ca: 12, ta: 0 }
  casting:
    - school: magician
      choices:
        - { school: magician }
        - { school: illusionist, title: Mountebank }
        - { school: pyromancer, title: Fire Thief, minWis: 12 }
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
    - { level: 1, slug: agile }
    - { level: 1, slug: backstab }
    - { level: 1, slug: thieves-cant }
    - { level: 1, slug: detect-secret-doors }
    - { level: 1, slug: magic-item-use }
    - { level: 1, slug: read-magic }
    - { level: 1, slug: scribe-scroll }
    - { level: 1, slug: sorcery-legerdemainist }
    - { level: 1, slug: climb }
    - { level: 1, slug: decipher-script }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: hide }
    - { level: 1, slug: manipulate-traps }
    - { level: 1, slug: move-silently }
    - { level: 1, slug: open-locks }
    - { level: 1, slug: pick-pockets }
    - { level: 9, slug: legerdemainists-headquarters }
  kit:
    - { slug: leather }
    - { slug: short-sword }
    - { slug: dagger }
    - { slug: spell-book }
    - { slug: thieves-tools }
    - { slug: hemp-rope }
    - { slug: small-sack }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "10", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "10", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Shortbowmen, count: "10", wage: 500, traits: [missiles] }
    - { name: Officer, count: "1", hd: 3, damage: 8, mv: 30, wage: 5000 }
    - { name: Thieves, count: "1d12+12", hd: 0.5, damage: 4, levy: civilian }
    - { name: Apprentices, count: "1d2", hd: 0.5, damage: 4, levy: civilian }
