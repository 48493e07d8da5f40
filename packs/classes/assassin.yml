name: Assassin
type: class
icon: hooded-assassin
system:
  description: <p>A thief trained to kill, by blade, bolt or poison. One blow against an unaware victim may slay outright.</p>
  group: thief
  hitDie: 6
  requirements: { str: 9, dex: 9, int: 9 }
  primes: [dex, int]
  alignments: [LE, CE, N]
  armour: [light]
  shields: [small, large, twoHanded]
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
        hooked-throwing-knife,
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
    - { level: 1, slug: assassinate }
    - { level: 1, slug: detect-secret-doors }
    - { level: 1, slug: disguise }
    - { level: 1, slug: poison-resistance }
    - { level: 1, slug: poison-use }
    - { level: 1, slug: climb-lightly-armoured }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: hide }
    - { level: 1, slug: manipulate-traps }
    - { level: 1, slug: move-silently }
    - { level: 1, slug: open-locks }
    - { level: 9, slug: poison-manufacture }
    - { level: 9, slug: assassins-headquarters }
  kit:
    - { slug: leather }
    - { slug: short-sword }
    - { slug: dagger, quantity: 2 }
    - { slug: light-crossbow }
    - { slug: bolt-case }
    - { slug: light-bolts }
    - { slug: thieves-tools }
    - { slug: hemp-rope }
    - { slug: small-sack }
    - { slug: tinderbox }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "10", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "10", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Shortbowmen, count: "10", wage: 500, traits: [missiles] }
    - { name: Officer, count: "1", hd: 3, damage: 8, mv: 30, wage: 5000 }
    - { name: Assassins, count: "1d12+12", hd: 0.5, damage: 4, levy: civilian }
