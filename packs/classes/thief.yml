name: Thief
type: class
icon: robber
system:
  description: <p>A lightly armed expert in locks, traps, walls and shadows. The thief rises in level quickly, and is deadliest from behind.</p>
  group: thief
  hitDie: 6
  requirements: { dex: 9 }
  primes: [dex]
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
    - { xp: 1500, dice: 2, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 3000, dice: 3, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 6000, dice: 4, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 12000, dice: 5, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 24000, dice: 6, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 48000, dice: 7, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 96000, dice: 8, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 192000, dice: 9, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 288000, dice: 9, bonus: 1, fa: 7, ca: 0, ta: 0 }
    - { xp: 384000, dice: 9, bonus: 3, fa: 7, ca: 0, ta: 0 }
    - { xp: 480000, dice: 9, bonus: 5, fa: 8, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: agile }
    - { level: 1, slug: backstab }
    - { level: 1, slug: thieves-cant }
    - { level: 1, slug: detect-secret-doors }
    - { level: 1, slug: climb }
    - { level: 1, slug: decipher-script }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: hide }
    - { level: 1, slug: manipulate-traps }
    - { level: 1, slug: move-silently }
    - { level: 1, slug: open-locks }
    - { level: 1, slug: pick-pockets }
    - { level: 5, slug: read-scrolls }
    - { level: 9, slug: thiefs-headquarters }
  kit:
    - { slug: leather }
    - { slug: small-shield }
    - { slug: dagger, quantity: 2 }
    - { slug: short-sword }
    - { slug: backpack }
    - { slug: grappling-hook }
    - { slug: wooden-pole }
    - { slug: hemp-rope }
    - { slug: small-sack }
    - { slug: thieves-tools }
    - { slug: waterskin }
    - { slug: wire }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "10", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "10", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Shortbowmen, count: "10", wage: 500, traits: [missiles] }
    - { name: Officer, count: "1", hd: 3, damage: 8, mv: 30, wage: 5000 }
    - { name: Thieves, count: "1d12+12", hd: 0.5, damage: 4, levy: civilian }
