name: Barbarian
type: class
icon: barbarian
system:
  description: <p>A hardy warrior from beyond the settled lands, who trusts instinct and distrusts sorcery. Barbarians run, climb, stalk and track as well as they fight.</p>
  group: fighter
  hitDie: 12
  requirements: { str: 13, dex: 13, con: 13 }
  primes: [str, dex]
  alignments: [CG, CE]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 1 }
  saves: { death: 2, transformation: 2, device: 2, avoidance: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 3000, dice: 2, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 6000, dice: 3, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 12000, dice: 4, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 24000, dice: 5, bonus: 0, fa: 5, ca: 0, ta: 0 }
    - { xp: 48000, dice: 6, bonus: 0, fa: 6, ca: 0, ta: 0 }
    - { xp: 96000, dice: 7, bonus: 0, fa: 7, ca: 0, ta: 0 }
    - { xp: 192000, dice: 8, bonus: 0, fa: 8, ca: 0, ta: 0 }
    - { xp: 384000, dice: 9, bonus: 0, fa: 9, ca: 0, ta: 0 }
    - { xp: 576000, dice: 9, bonus: 4, fa: 10, ca: 0, ta: 0 }
    - { xp: 768000, dice: 9, bonus: 8, fa: 11, ca: 0, ta: 0 }
    - { xp: 960000, dice: 9, bonus: 12, fa: 12, ca: 0, ta: 0 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: agile }
    - { level: 1, slug: alertness }
    - { level: 1, slug: ambusher }
    - { level: 1, slug: climb-lightly-armoured }
    - { level: 1, slug: draw-poison }
    - { level: 1, slug: hardy }
    - { level: 1, slug: horsemanship }
    - { level: 1, slug: leap }
    - { level: 1, slug: move-silently-lightly-armoured }
    - { level: 1, slug: barbarians-run }
    - { level: 1, slug: sense-magic }
    - { level: 1, slug: sorcerous-distrust }
    - { level: 1, slug: barbarians-tracking }
    - { level: 1, slug: wilderness-survival }
    - { level: 9, slug: tribal-leader }
  kit:
    - { slug: studded }
    - { slug: small-shield }
    - { slug: bastard-sword }
    - { slug: hand-axe }
    - { slug: short-bow }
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
    - { name: Footmen, count: "40", damage: 8 }
    - { name: Longbowmen, count: "40", damage: 8, traits: [longbows] }
    - { name: Horsemen, count: "20", damage: 8, mv: 60, traits: [missiles, mounted] }
    - { name: Officer, count: "1", hd: 5, damage: 8 }
    - { name: Tribesfolk, count: "100", hd: 0.5, damage: 4, levy: civilian }
