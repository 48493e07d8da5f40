name: Cleric
type: class
icon: holy-symbol
system:
  description: <p>An armoured servant of a god or stranger power, who both fights and casts spells. Faith also lets a cleric drive off the undead, or rule them.</p>
  group: cleric
  hitDie: 8
  requirements: { wis: 9 }
  primes: [wis]
  alignments: [LG, LE, CG, CE]
  armour: [light, medium, heavy]
  shields: [small, large, twoHanded]
  weapons:
    favoured:
      [
        light-club,
        war-club,
        horsemans-flail,
        footmans-flail,
        horsemans-hammer,
        war-hammer,
        horsemans-mace,
        footmans-mace,
        morning-star,
        quarterstaff,
        short-spear,
        long-spear,
        spiked-staff,
        short-sword,
        long-sword,
        broad-sword,
        bastard-sword,
        whip,
      ]
    penalty: -2
  saves: { death: 2, sorcery: 2 }
  levels:
    - { xp: 0, dice: 1, bonus: 0, fa: 1, ca: 1, ta: 1 }
    - { xp: 2000, dice: 2, bonus: 0, fa: 1, ca: 2, ta: 2 }
    - { xp: 4000, dice: 3, bonus: 0, fa: 2, ca: 3, ta: 3 }
    - { xp: 8000, dice: 4, bonus: 0, fa: 3, ca: 4, ta: 4 }
    - { xp: 16000, dice: 5, bonus: 0, fa: 3, ca: 5, ta: 5 }
    - { xp: 32000, dice: 6, bonus: 0, fa: 4, ca: 6, ta: 6 }
    - { xp: 64000, dice: 7, bonus: 0, fa: 5, ca: 7, ta: 7 }
    - { xp: 128000, dice: 8, bonus: 0, fa: 5, ca: 8, ta: 8 }
    - { xp: 256000, dice: 9, bonus: 0, fa: 6, ca: 9, ta: 9 }
    - { xp: 384000, dice: 9, bonus: 2, fa: 7, ca: 10, ta: 10 }
    - { xp: 512000, dice: 9, bonus: 4, fa: 7, ca: 11, ta: 11 }
    - { xp: 640000, dice: 9, bonus: 6, fa: 8, ca: 12, ta: 12 }
  casting:
    - school: cleric
      bonusFrom: wis
      levels:
        - { slots: [1], learns: 3 }
        - { slots: [2], learns: 3 }
        - { slots: [2, 1], learns: 3 }
        - { slots: [2, 2], learns: 3 }
        - { slots: [3, 2, 1], learns: 3 }
        - { slots: [3, 2, 2], learns: 3 }
        - { slots: [3, 3, 2, 1], learns: 3 }
        - { slots: [3, 3, 2, 2], learns: 3 }
        - { slots: [4, 3, 3, 2, 1], learns: 3 }
        - { slots: [4, 3, 3, 2, 2], learns: 3 }
        - { slots: [4, 4, 3, 3, 2, 1], learns: 3 }
        - { slots: [4, 4, 3, 3, 2, 2], learns: 3 }
  abilities:
    - { level: 1, slug: scribe-scroll }
    - { level: 1, slug: sorcery-mystic }
    - { level: 1, slug: turn-undead }
    - { level: 9, slug: clerics-temple }
  kit:
    - { slug: chain-mail }
    - { slug: dagger }
    - { slug: morning-star }
    - { slug: backpack }
    - { slug: bandages }
    - { slug: winter-blanket }
    - { slug: hooded-lantern }
    - { slug: lamp-oil }
    - { slug: small-sack }
    - { slug: waterskin }
    - { slug: writing-stick }
    - { slug: iron-rations }
    - { slug: wooden-holy-symbol }
  followers:
    - { name: Infantrymen, count: "12", damage: 7, mv: 30, wage: 500, traits: [missiles] }
    - { name: Pikemen, count: "12", damage: 8, mv: 30, wage: 500, traits: [pikes] }
    - { name: Longbowmen, count: "12", wage: 500, traits: [longbows] }
    - { name: Cavalrymen, count: "8", damage: 8, mv: 60, wage: 500, traits: [missiles, mounted] }
    - { name: Officer, count: "1", hd: 3, damage: 8, mv: 30, wage: 5000 }
    - { name: Worshippers, count: "2d10*10", hd: 0.5, damage: 4, levy: civilian, site: city }
    - { name: Worshippers, count: "1d4*10", hd: 0.5, damage: 4, levy: civilian, site: town }
    - { name: Worshippers, count: "6d4", hd: 0.5, damage: 4, levy: civilian, site: village }
    - { name: Initiates, count: "1d6", hd: 0.5, damage: 4, levy: civilian }
