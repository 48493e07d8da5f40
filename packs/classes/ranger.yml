name: Ranger
type: class
icon: bowman
system:
  description: <p>A tracker and ambusher who guards the frontier against horrors from other worlds. Veterans pick up a little druid and magician sorcery.</p>
  group: fighter
  hitDie: 10
  requirements: { str: 9, dex: 9, int: 9, wis: 9 }
  primes: [str, wis]
  alignments: [LG, CG, N]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 1 }
  saves: { death: 2, transformation: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 2250, dice: 2, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 4500, dice: 3, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 9000, dice: 4, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 18000, dice: 5, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 36000, dice: 6, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 72000, dice: 7, bonus: 0, fa: 7, ca: 1, ta: 0 }
    - { xp: 144000, dice: 8, bonus: 0, fa: 8, ca: 2, ta: 0 }
    - { xp: 288000, dice: 9, bonus: 0, fa: 9, ca: 3, ta: 0 }
    - { xp: 432000, dice: 9, bonus: 3, fa: 10, ca: 4, ta: 0 }
    - { xp: 576000, dice: 9, bonus: 6, fa: 11, ca: 5, ta: 0 }
    - { xp: 720000, dice: 9, bonus: 9, fa: 12, ca: 6, ta: 0 }
  casting:
    - school: druid
      studies: false
      scrolls: false
      levels:
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
        - { slots: [1, 1, 1], learns: 0 }
    - school: magician
      studies: false
      scrolls: false
      levels:
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [], learns: 0 }
        - { slots: [1], learns: 1 }
        - { slots: [1], learns: 0 }
        - { slots: [1, 1], learns: 1 }
        - { slots: [1, 1], learns: 0 }
        - { slots: [1, 1, 1], learns: 1 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: alertness }
    - { level: 1, slug: ambusher }
    - { level: 1, slug: discern-noise }
    - { level: 1, slug: rangers-hide }
    - { level: 1, slug: move-silently-lightly-armoured }
    - { level: 1, slug: otherworldly-enemies }
    - { level: 1, slug: rangers-tracking }
    - { level: 1, slug: track-concealment }
    - { level: 1, slug: traverse-overgrowth }
    - { level: 1, slug: wilderness-survival }
    - { level: 7, slug: sorcery-ranger }
    - { level: 9, slug: wilderness-fortress }
  kit:
    - { slug: studded }
    - { slug: long-sword }
    - { slug: hand-axe }
    - { slug: long-bow }
    - { slug: quiver }
    - { slug: arrows }
    - { slug: winter-blanket }
    - { slug: hemp-rope }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Woodsmen, count: "80", damage: 8, wage: 500, traits: [longbows] }
    - { name: Officer, count: "1", hd: 5, damage: 8, wage: 10000, traits: [longbows] }
