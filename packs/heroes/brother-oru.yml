name: Brother Oru
type: character
icon: monk-face
system:
  attributes: { str: 13, dex: 9, con: 14, int: 10, wis: 16, cha: 13 }
  hp: { value: 8, max: 8 }
  gains: [{ level: 1, hp: 8 }]
  alignment: LG
  coins: { gp: 3 }
  biography:
    race: Esquimaux
    sex: Man
    age: 28
    height: 66
    weight: 160
    languages: Common, Esquimaux (Coastal)
    skill: Mortician
  notes: <p>He has buried half of his village with the proper words, and takes it personally when the dead get up again.</p>
items:
  - { from: classes/cleric }
  - { from: abilities/scribe-scroll, system: { gainedAt: 1 } }
  - { from: abilities/sorcery-mystic, system: { gainedAt: 1 } }
  - { from: abilities/turn-undead, system: { gainedAt: 1 } }
  - { from: equipment/chain-mail, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied } }
  - { from: equipment/morning-star, system: { location: readied } }
  - { from: equipment/backpack }
  - { from: equipment/bandages }
  - { from: equipment/winter-blanket }
  - { from: equipment/hooded-lantern }
  - { from: equipment/lamp-oil }
  - { from: equipment/small-sack }
  - { from: equipment/waterskin }
  - { from: equipment/writing-stick }
  - { from: equipment/iron-rations }
  - { from: equipment/wooden-holy-symbol }
  - { from: spells/cure-light-wounds, system: { school: cleric, gainedAt: 1, prepared: { normal: 2 } } }
  - { from: spells/bless, system: { school: cleric, gainedAt: 1 } }
  - { from: spells/light, system: { school: cleric, gainedAt: 1 } }
