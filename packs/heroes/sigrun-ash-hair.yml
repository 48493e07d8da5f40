name: Sigrun Ash-Hair
type: character
icon: swordwoman
system:
  attributes: { str: 16, dex: 12, con: 15, int: 9, wis: 10, cha: 11 }
  hp: { value: 10, max: 10 }
  gains: [{ level: 1, hp: 10 }]
  alignment: LG
  training:
    - { level: 1, kind: mastery, weapon: long-sword }
    - { level: 1, kind: mastery, weapon: short-bow }
  coins: { gp: 4 }
  biography:
    race: Viking
    sex: Woman
    age: 24
    height: 70
    weight: 150
    languages: Common, Old Norse
    skill: Fisherman or whaler
  notes: <p>She was the only one of forty rowers to reach the shore, and has been looking ever since for a reason why.</p>
items:
  - { from: classes/fighter }
  - { from: abilities/attack-rate, system: { gainedAt: 1 } }
  - { from: abilities/weapon-mastery, system: { gainedAt: 1 } }
  - { from: abilities/heroic-fighting, system: { gainedAt: 1 } }
  - { from: equipment/scale, system: { location: readied } }
  - { from: equipment/small-shield, system: { location: readied } }
  - { from: equipment/long-sword, system: { location: readied } }
  - { from: equipment/short-bow, system: { location: readied } }
  - { from: equipment/quiver }
  - { from: equipment/arrows, system: { quantity: 12 } }
  - { from: equipment/backpack }
  - { from: equipment/pry-bar }
  - { from: equipment/large-sack }
  - { from: equipment/tinderbox }
  - { from: equipment/torch, system: { quantity: 3 } }
  - { from: equipment/waterskin }
  - { from: equipment/iron-rations }
