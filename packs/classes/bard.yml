name: Bard
type: class
icon: lyre
system:
  description: <p>A wandering poet, or skald, who handles any weapon and casts druid and illusionist spells through song. A bard’s verses hearten friends and hold foes spellbound.</p>
  group: thief
  hitDie: 8
  requirements: { str: 9, dex: 9, int: 9, wis: 9, cha: 15 }
  primes: [dex, cha]
  alignments: [CG, CE, N]
  armour: [light, medium]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  saves: { device: 2, avoidance: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 1, ta: 0 }
    - { xp: 2500, dice: 2, bonus: 0, fa: 1, ca: 2, ta: 0 }
    - { xp: 5000, dice: 3, bonus: 0, fa: 2, ca: 3, ta: 0 }
    - { xp: 10000, dice: 4, bonus: 0, fa: 3, ca: 4, ta: 0 }
    - { xp: 20000, dice: 5, bonus: 0, fa: 3, ca: 5, ta: 0 }
    - { xp: 40000, dice: 6, bonus: 0, fa: 4, ca: 6, ta: 0 }
    - { xp: 80000, dice: 7, bonus: 0, fa: 5, ca: 7, ta: 0 }
    - { xp: 160000, dice: 8, bonus: 0, fa: 5, ca: 8, ta: 0 }
    - { xp: 320000, dice: 9, bonus: 0, fa: 6, ca: 9, ta: 0 }
    - { xp: 480000, dice: 9, bonus: 2, fa: 7, ca: 10, ta: 0 }
    - { xp: 640000, dice: 9, bonus: 4, fa: 7, ca: 11, ta: 0 }
    - { xp: 800000, dice: 9, bonus: 6, fa: 8, ca: 12, ta: 0 }
  casting:
    - school: druid
      levels:
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1], learns: 0 }
        - { slots: [1, 1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1, 1], learns: 0 }
        - { slots: [2, 2, 1, 1], learns: 2 }
        - { slots: [2, 2, 1, 1], learns: 0 }
        - { slots: [2, 2, 2, 2], learns: 2 }
        - { slots: [2, 2, 2, 2], learns: 0 }
    - school: illusionist
      levels:
        - { slots: [], learns: 0 }
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1], learns: 0 }
        - { slots: [1, 1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1, 1], learns: 0 }
        - { slots: [2, 2, 1, 1], learns: 2 }
        - { slots: [2, 2, 1, 1], learns: 0 }
        - { slots: [2, 2, 2, 2], learns: 2 }
  abilities:
    - { level: 1, slug: countersong }
    - { level: 1, slug: folklore }
    - { level: 1, slug: inspirit-allies }
    - { level: 1, slug: magic-item-use }
    - { level: 1, slug: mesmerise }
    - { level: 1, slug: sorcery-bard }
    - { level: 1, slug: decipher-script }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: move-silently-lightly-armoured }
    - { level: 5, slug: read-any-scroll }
    - { level: 9, slug: apprentices }
  kit:
    - { slug: studded }
    - { slug: small-shield }
    - { slug: long-sword }
    - { slug: dagger }
    - { slug: short-bow }
    - { slug: quiver }
    - { slug: arrows }
    - { slug: wooden-flute }
    - { slug: writing-stick }
    - { slug: parchment, quantity: 3 }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Apprentices, count: "1d3", hd: 0.5, damage: 4, levy: civilian }
