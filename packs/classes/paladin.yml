name: Paladin
type: class
icon: templar-shield
system:
  description: <p>A champion of Law and Good, bound by a strict code and warded by kindly powers. Paladins heal by touch, and in time turn the undead and cast cleric spells.</p>
  group: fighter
  hitDie: 10
  requirements: { str: 9, dex: 9, wis: 9, cha: 15 }
  primes: [str, cha]
  alignments: [LG]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons: { favoured: [] }
  mastery: { choices: 1 }
  saves: { death: 2, transformation: 2, device: 2, avoidance: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 0, ta: 0 }
    - { xp: 2750, dice: 2, bonus: 0, fa: 2, ca: 0, ta: 0 }
    - { xp: 5500, dice: 3, bonus: 0, fa: 3, ca: 0, ta: 0 }
    - { xp: 11000, dice: 4, bonus: 0, fa: 4, ca: 0, ta: 0 }
    - { xp: 22000, dice: 5, bonus: 0, fa: 5, ca: 0, ta: 1 }
    - { xp: 44000, dice: 6, bonus: 0, fa: 6, ca: 0, ta: 2 }
    - { xp: 88000, dice: 7, bonus: 0, fa: 7, ca: 1, ta: 3 }
    - { xp: 176000, dice: 8, bonus: 0, fa: 8, ca: 2, ta: 4 }
    - { xp: 352000, dice: 9, bonus: 0, fa: 9, ca: 3, ta: 5 }
    - { xp: 528000, dice: 9, bonus: 3, fa: 10, ca: 4, ta: 6 }
    - { xp: 704000, dice: 9, bonus: 6, fa: 11, ca: 5, ta: 7 }
    - { xp: 880000, dice: 9, bonus: 9, fa: 12, ca: 6, ta: 8 }
  casting:
    - school: cleric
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
        - { slots: [2], learns: 1 }
        - { slots: [2, 1], learns: 1 }
        - { slots: [2, 2], learns: 1 }
        - { slots: [2, 2, 1], learns: 1 }
        - { slots: [2, 2, 2], learns: 1 }
  abilities:
    - { level: 1, slug: attack-rate }
    - { level: 1, slug: weapon-mastery }
    - { level: 1, slug: divine-protection }
    - { level: 1, slug: healing-hands }
    - { level: 1, slug: healing-hands-cure }
    - { level: 1, slug: honour }
    - { level: 1, slug: horsemanship }
    - { level: 1, slug: sense-evil }
    - { level: 1, slug: valiant-resolve }
    - { level: 3, slug: righteous-wrath }
    - { level: 5, slug: sacred-mount }
    - { level: 5, slug: turn-undead }
    - { level: 7, slug: sorcery-paladin }
    - { level: 9, slug: paladins-stronghold }
  kit:
    - { slug: chain-mail }
    - { slug: large-shield }
    - { slug: long-sword }
    - { slug: dagger }
    - { slug: wooden-holy-symbol }
    - { slug: bandages }
    - { slug: tinderbox }
    - { slug: torch, quantity: 3 }
    - { slug: backpack }
    - { slug: waterskin }
    - { slug: iron-rations }
  followers:
    - { name: Infantrymen, count: "30", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "20", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Longbowmen, count: "30", wage: 500, traits: [longbows] }
    - { name: Cavalrymen, count: "40", damage: 8, mv: 60, wage: 500, traits: [missiles, mounted] }
    - { name: Officer, count: "1", hd: 5, damage: 8, mv: 30, wage: 10000 }
