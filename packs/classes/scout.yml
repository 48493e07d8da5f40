name: Scout
type: class
icon: spyglass
system:
  description: <p>A thief who goes ahead of the party, through ruins and deep places. Scouts are hard to surprise, track best indoors and can slow a fall.</p>
  group: thief
  hitDie: 6
  requirements: { dex: 9, int: 9 }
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
  saves: { device: 2, avoidance: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 1750, dice: 2, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 3500, dice: 3, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 7000, dice: 4, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 14000, dice: 5, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 28000, dice: 6, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 56000, dice: 7, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 112000, dice: 8, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 224000, dice: 9, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 336000, dice: 9, bonus: 2, fa: 7, ca: 0, ta: 0 }
    - { xp: 448000, dice: 9, bonus: 4, fa: 7, ca: 0, ta: 0 }
    - { xp: 560000, dice: 9, bonus: 6, fa: 8, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: agile }
    - { level: 1, slug: alertness }
    - { level: 1, slug: backstab }
    - { level: 1, slug: controlled-fall }
    - { level: 1, slug: detect-secret-doors }
    - { level: 1, slug: determine-depth-and-grade }
    - { level: 1, slug: scouts-tracking }
    - { level: 1, slug: climb }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: hide }
    - { level: 1, slug: manipulate-traps }
    - { level: 1, slug: move-silently }
    - { level: 1, slug: open-locks }
    - { level: 9, slug: apprentices }
  kit:
    - { slug: leather }
    - { slug: short-sword }
    - { slug: dagger }
    - { slug: short-bow }
    - { slug: quiver }
    - { slug: arrows }
    - { slug: thieves-tools }
    - { slug: grappling-hook }
    - { slug: hemp-rope }
    - { slug: chalk }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Apprentices, count: "1d3", hd: 0.5, damage: 4, levy: civilian }
