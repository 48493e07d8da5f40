name: Ishkara
type: character
icon: cowled
system:
  attributes: { str: 8, dex: 14, con: 13, int: 16, wis: 12, cha: 11 }
  hp: { value: 5, max: 5 }
  gains: [{ level: 1, hp: 5 }]
  alignment: CG
  coins: { gp: 4 }
  biography:
    race: Ixian
    sex: Woman
    age: 23
    height: 68
    weight: 140
    languages: Common, Thracian (Ixian), Hellenic (Hyperborean)
    skill: Scribe
  notes: <p>She was hired to copy a book, on the understanding that she could not read it.</p>
items:
  - { from: classes/magician }
  - { from: abilities/read-magic, system: { gainedAt: 1 } }
  - { from: abilities/scribe-scroll, system: { gainedAt: 1 } }
  - { from: abilities/sorcery-arcane, system: { gainedAt: 1 } }
  - { from: abilities/magicians-familiar, system: { gainedAt: 1 } }
  - { from: equipment/spell-book }
  - { from: equipment/quarterstaff, system: { location: readied } }
  - { from: equipment/backpack }
  - { from: equipment/bandages }
  - { from: equipment/winter-blanket }
  - { from: equipment/chalk }
  - { from: equipment/ink-and-quill }
  - { from: equipment/parchment, system: { quantity: 3 } }
  - { from: equipment/silk-rope }
  - { from: equipment/torch, system: { quantity: 3 } }
  - { from: equipment/waterskin }
  - { from: equipment/writing-stick }
  - { from: equipment/iron-rations }
  - { from: spells/sleep, system: { school: magician, gainedAt: 1, prepared: { normal: 1 } } }
  - { from: spells/magic-missile, system: { school: magician, gainedAt: 1, prepared: { normal: 1 } } }
  - { from: spells/shield, system: { school: magician, gainedAt: 1 } }
