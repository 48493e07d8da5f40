name: Pell the Younger
type: character
icon: hood
system:
  attributes: { str: 10, dex: 17, con: 13, int: 12, wis: 9, cha: 13 }
  hp: { value: 6, max: 6 }
  gains: [{ level: 1, hp: 6 }]
  alignment: N
  coins: { gp: 5 }
  biography:
    race: Common
    sex: Man
    age: 19
    height: 65
    weight: 130
    languages: Common
    skill: Locksmith
  notes: <p>Pell the Elder made the best locks in the city. His son is working through the list of customers.</p>
items:
  - { from: classes/thief }
  - { from: abilities/agile, system: { gainedAt: 1 } }
  - { from: abilities/backstab, system: { gainedAt: 1 } }
  - { from: abilities/thieves-cant, system: { gainedAt: 1 } }
  - { from: abilities/detect-secret-doors, system: { gainedAt: 1 } }
  - { from: abilities/climb, system: { gainedAt: 1 } }
  - { from: abilities/decipher-script, system: { gainedAt: 1 } }
  - { from: abilities/discern-noise, system: { gainedAt: 1 } }
  - { from: abilities/hide, system: { gainedAt: 1 } }
  - { from: abilities/manipulate-traps, system: { gainedAt: 1 } }
  - { from: abilities/move-silently, system: { gainedAt: 1 } }
  - { from: abilities/open-locks, system: { gainedAt: 1 } }
  - { from: abilities/pick-pockets, system: { gainedAt: 1 } }
  - { from: equipment/leather, system: { location: readied } }
  - { from: equipment/small-shield, system: { location: readied } }
  - { from: equipment/dagger, system: { location: readied, quantity: 2 } }
  - { from: equipment/short-sword, system: { location: readied } }
  - { from: equipment/backpack }
  - { from: equipment/grappling-hook }
  - { from: equipment/wooden-pole }
  - { from: equipment/hemp-rope }
  - { from: equipment/small-sack }
  - { from: equipment/thieves-tools }
  - { from: equipment/waterskin }
  - { from: equipment/wire }
  - { from: equipment/iron-rations }
