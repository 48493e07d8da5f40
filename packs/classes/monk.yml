name: Monk
type: class
icon: meditation
system:
  description: <p>An ascetic who makes the bare body both weapon and armour. Monks cast no spells, but heal, stun, block missiles and move like thieves.</p>
  group: cleric
  hitDie: 8
  requirements: { str: 9, dex: 9, wis: 9 }
  primes: [dex, wis]
  alignments: [LG, LE, CG, CE, N]
  armour: []
  shields: []
  weapons: { favoured: [], noTwoHanded: true, penalty: -2 }
  saves: { transformation: 2, avoidance: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 2500, dice: 2, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 5000, dice: 3, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 10000, dice: 4, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 20000, dice: 5, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 40000, dice: 6, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 80000, dice: 7, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 160000, dice: 8, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 320000, dice: 9, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 480000, dice: 9, bonus: 2, fa: 7, ca: 0, ta: 0 }
    - { xp: 640000, dice: 9, bonus: 4, fa: 7, ca: 0, ta: 0 }
    - { xp: 800000, dice: 9, bonus: 6, fa: 8, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: accurate-strike }
    - { level: 1, slug: block-missile }
    - { level: 1, slug: cellular-adjustment }
    - { level: 1, slug: cellular-purge }
    - { level: 1, slug: controlled-fall }
    - { level: 1, slug: defensive-ability }
    - { level: 1, slug: detect-secret-doors }
    - { level: 1, slug: empty-hand }
    - { level: 1, slug: monks-run }
    - { level: 1, slug: superior-willpower }
    - { level: 1, slug: climb }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: hide }
    - { level: 1, slug: move-silently }
    - { level: 4, slug: speak-with-animals }
    - { level: 5, slug: qi-strike }
    - { level: 5, slug: simulate-death }
    - { level: 8, slug: speak-with-plants }
    - { level: 9, slug: monastery }
    - { level: 11, slug: longevity }
    - { level: 12, slug: quivering-palm }
  kit:
    - { slug: quarterstaff }
    - { slug: dagger }
    - { slug: short-bow }
    - { slug: quiver }
    - { slug: arrows }
    - { slug: silk-rope }
    - { slug: grappling-hook }
    - { slug: bandages }
    - { slug: winter-blanket }
    - { slug: hooded-lantern }
    - { slug: lamp-oil }
    - { slug: tinderbox }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Initiates, count: "1d12+12", hd: 0.5, damage: 4, levy: civilian }
