name: Torvath
type: character
icon: barbarian
system:
  attributes: { str: 16, dex: 14, con: 14, int: 8, wis: 9, cha: 10 }
  hp: { value: 11, max: 11 }
  gains: [{ level: 1, hp: 11 }]
  alignment: CG
  training:
    - { level: 1, kind: mastery, weapon: bastard-sword }
  coins: { gp: 2 }
  biography:
    race: Kimmerian
    sex: Man
    age: 21
    height: 75
    weight: 205
    languages: Common, Hellenic (Kimmerian)
    skill: Herdsman or pack handler
  notes: <p>A wizard bought his clan’s herds with gold that was leaves by morning. He has come south to discuss it.</p>
items:
  - { from: classes/barbarian }
  - { from: abilities/attack-rate, system: { gainedAt: 1 } }
  - { from: abilities/weapon-mastery, system: { gainedAt: 1 } }
  - { from: abilities/agile, system: { gainedAt: 1 } }
  - { from: abilities/alertness, system: { gainedAt: 1 } }
  - { from: abilities/ambusher, system: { gainedAt: 1 } }
  - { from: abilities/climb-lightly-armoured, system: { gainedAt: 1 } }
  - { from: abilities/draw-poison, system: { gainedAt: 1 } }
  - { from: abilities/hardy, system: { gainedAt: 1 } }
  - { from: abilities/horsemanship, system: { gainedAt: 1 } }
  - { from: abilities/leap, system: { gainedAt: 1 } }
  - { from: abilities/move-silently-lightly-armoured, system: { gainedAt: 1 } }
  - { from: abilities/barbarians-run, system: { gainedAt: 1 } }
  - { from: abilities/sense-magic, system: { gainedAt: 1 } }
  - { from: abilities/sorcerous-distrust, system: { gainedAt: 1 } }
  - { from: abilities/barbarians-tracking, system: { gainedAt: 1 } }
  - { from: abilities/wilderness-survival, system: { gainedAt: 1 } }
  - { from: equipment/studded, system: { location: readied } }
  - { from: equipment/small-shield, system: { location: readied } }
  - { from: equipment/bastard-sword, system: { location: readied } }
  - { from: equipment/hand-axe, system: { location: readied } }
  - { from: equipment/short-bow, system: { location: readied } }
  - { from: equipment/quiver }
  - { from: equipment/arrows, system: { quantity: 12 } }
  - { from: equipment/winter-blanket }
  - { from: equipment/hemp-rope }
  - { from: equipment/tinderbox }
  - { from: equipment/torch, system: { quantity: 3 } }
  - { from: equipment/backpack }
  - { from: equipment/waterskin }
  - { from: equipment/iron-rations }
