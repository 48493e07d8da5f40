name: Druid
type: class
icon: oak-leaf
system:
  description: <p>A Neutral priest of the elements, the heavens and the spirits of the wild. Druids learn to take animal shape, and must duel for the highest ranks of their order.</p>
  group: cleric
  hitDie: 8
  requirements: { wis: 9, cha: 12 }
  primes: [wis, cha]
  alignments: [N]
  armour: [light, medium]
  shields: [small, large, twoHanded]
  weapons:
    favoured:
      [
        long-bow,
        short-bow,
        light-club,
        war-club,
        dagger,
        dart,
        morning-star,
        quarterstaff,
        sling,
        short-spear,
        long-spear,
        spiked-staff,
        short-scimitar,
        falcata,
        scimitar,
        trident,
        whip,
      ]
    penalty: -2
  saves: { death: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 1, ta: 0 }
    - { xp: 2000, dice: 2, bonus: 0, fa: 1, ca: 2, ta: 0 }
    - { xp: 4000, dice: 3, bonus: 0, fa: 2, ca: 3, ta: 0 }
    - { xp: 8000, dice: 4, bonus: 0, fa: 3, ca: 4, ta: 0 }
    - { xp: 16000, dice: 5, bonus: 0, fa: 3, ca: 5, ta: 0 }
    - { xp: 32000, dice: 6, bonus: 0, fa: 4, ca: 6, ta: 0 }
    - { xp: 64000, dice: 7, bonus: 0, fa: 5, ca: 7, ta: 0 }
    - { xp: 128000, dice: 8, bonus: 0, fa: 5, ca: 8, ta: 0 }
    - { xp: 256000, dice: 9, bonus: 0, fa: 6, ca: 9, ta: 0 }
    - { xp: 384000, dice: 9, bonus: 2, fa: 7, ca: 10, ta: 0 }
    - { xp: 512000, dice: 9, bonus: 4, fa: 7, ca: 11, ta: 0 }
    - { xp: 640000, dice: 9, bonus: 6, fa: 8, ca: 12, ta: 0 }
  casting:
    - school: druid
      bonusFrom: wis
      levels:
        - { slots: [1], learns: 3 }
        - { slots: [2], learns: 3 }
        - { slots: [2, 1], learns: 3 }
        - { slots: [3, 2], learns: 3 }
        - { slots: [3, 2, 1], learns: 3 }
        - { slots: [4, 3, 2], learns: 3 }
        - { slots: [4, 3, 2, 1], learns: 3 }
        - { slots: [4, 4, 3, 2], learns: 3 }
        - { slots: [5, 4, 3, 2, 1], learns: 3 }
        - { slots: [5, 4, 4, 3, 2], learns: 3 }
        - { slots: [5, 5, 4, 3, 2, 1], learns: 3 }
        - { slots: [6, 5, 4, 4, 3, 2], learns: 3 }
  abilities:
    - { level: 1, slug: druidic-tongue }
    - { level: 1, slug: fire-resistance }
    - { level: 1, slug: natural-identifications }
    - { level: 1, slug: scribe-scroll }
    - { level: 1, slug: sorcery-mystic }
    - { level: 1, slug: traverse-overgrowth }
    - { level: 5, slug: charm-immunity }
    - { level: 5, slug: shapechange }
    - { level: 9, slug: druidic-hierarchy }
    - { level: 11, slug: longevity }
  kit:
    - { slug: studded }
    - { slug: small-shield }
    - { slug: scimitar }
    - { slug: short-spear }
    - { slug: dagger }
    - { slug: sling }
    - { slug: sling-bullets }
    - { slug: wooden-holy-symbol }
    - { slug: bandages }
    - { slug: winter-blanket }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Assistants, count: "3", hd: 3, damage: 4, levy: civilian }
