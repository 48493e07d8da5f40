name: Witch
type: class
icon: witch-face
system:
  description: <p>A magician of curses, charms and brews, served by a dæmon in animal shape. With experience come the philtre, the effigy and the flying broom.</p>
  group: magician
  hitDie: 4
  requirements: { int: 9, wis: 9, cha: 12 }
  primes: [int, cha]
  alignments: [CG, CE, N]
  armour: []
  shields: []
  weapons: { favoured: [dagger, dart, quarterstaff, sling, whip], penalty: -4 }
  saves: { transformation: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 0, ca: 1, ta: 0 }
    - { xp: 3000, dice: 2, bonus: 0, fa: 0, ca: 2, ta: 0 }
    - { xp: 6000, dice: 3, bonus: 0, fa: 1, ca: 3, ta: 0 }
    - { xp: 12000, dice: 4, bonus: 0, fa: 1, ca: 4, ta: 0 }
    - { xp: 24000, dice: 5, bonus: 0, fa: 2, ca: 5, ta: 0 }
    - { xp: 48000, dice: 6, bonus: 0, fa: 2, ca: 6, ta: 0 }
    - { xp: 96000, dice: 7, bonus: 0, fa: 3, ca: 7, ta: 0 }
    - { xp: 192000, dice: 8, bonus: 0, fa: 3, ca: 8, ta: 0 }
    - { xp: 384000, dice: 9, bonus: 0, fa: 4, ca: 9, ta: 0 }
    - { xp: 576000, dice: 9, bonus: 1, fa: 4, ca: 10, ta: 0 }
    - { xp: 768000, dice: 9, bonus: 2, fa: 5, ca: 11, ta: 0 }
    - { xp: 960000, dice: 9, bonus: 3, fa: 5, ca: 12, ta: 0 }
  casting:
    - school: witch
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
    - { level: 1, slug: brew-potion }
    - { level: 1, slug: witchs-familiar }
    - { level: 3, slug: brew-philtre }
    - { level: 5, slug: dance-of-beguilement }
    - { level: 5, slug: effigy }
    - { level: 7, slug: animate-broom }
    - { level: 9, slug: apprentices }
  kit:
    - { slug: quarterstaff }
    - { slug: dagger }
    - { slug: sling }
    - { slug: sling-bullets }
    - { slug: spell-book }
    - { slug: backpack }
    - { slug: bandages }
    - { slug: winter-blanket }
    - { slug: ink-and-quill }
    - { slug: torch, quantity: 3 }
    - { slug: waterskin }
    - { slug: iron-rations }
    - { slug: glass-bottle, quantity: 3 }
    - { slug: chalk }
    - { slug: tinderbox }
  followers:
    - { name: Apprentices, count: "1d3", hd: 0.5, damage: 4, levy: civilian }
