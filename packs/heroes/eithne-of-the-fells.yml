name: Eithne of the Fells
type: character
icon: bowman
system:
  attributes: { str: 13, dex: 16, con: 12, int: 10, wis: 13, cha: 9 }
  hp: { value: 8, max: 8 }
  gains: [{ level: 1, hp: 8 }]
  alignment: N
  training:
    - { level: 1, kind: mastery, weapon: long-bow }
  coins: { gp: 3 }
  biography:
    race: Kelt
    sex: Woman
    age: 26
    height: 67
    weight: 140
    languages: Common, Keltic (Goidelic)
    skill: Hunter or trapper
  notes: <p>She once followed a set of tracks for nine days, until they went up into the sky. She watches the sky a good deal now.</p>
items:
  - { from: classes/ranger }
  - { from: abilities/attack-rate, system: { gainedAt: 1 } }
  - { from: abilities/weapon-mastery, system: { gainedAt: 1 } }
  - { from: abilities/alertness, system: { gainedAt: 1 } }
  - { from: abilities/ambusher, system: { gainedAt: 1 } }
  - { from: abilities/discern-noise, system: { gainedAt: 1 } }
  - { from: abilities/rangers-hide, system: { gainedAt: 1 } }
  - { from: abilities/move-silently-lightly-armoured, system: { gainedAt: 1 } }
  - { from: abilities/otherworldly-enemies, system: { gainedAt: 1 } }
  - { from: abilities/rangers-tracking, system: { gainedAt: 1 } }
  - { from: abilities/track-concealment, system: { gainedAt: 1 } }
  - { from: abilities/traverse-overgrowth, system: { gainedAt: 1 } }
  - { from: abilities/wilderness-survival, system: { gainedAt: 1 } }
  - { from: equipment/studded, system: { location: readied } }
  - { from: equipment/long-sword, system: { location: readied } }
  - { from: equipment/hand-axe, system: { location: readied } }
  - { from: equipment/long-bow, system: { location: readied } }
  - { from: equipment/quiver }
  - { from: equipment/arrows, system: { quantity: 12 } }
  - { from: equipment/winter-blanket }
  - { from: equipment/hemp-rope }
  - { from: equipment/tinderbox }
  - { from: equipment/torch, system: { quantity: 3 } }
  - { from: equipment/backpack }
  - { from: equipment/waterskin }
  - { from: equipment/iron-rations }
