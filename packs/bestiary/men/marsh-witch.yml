name: Marsh Witch
type: monster
icon: witch-face
system:
  hd: "5"
  hp: { value: 22, max: 22 }
  ac: { melee: 9 }
  mv: 30
  dx: 11
  ml: 8
  size: medium
  kinds: [human]
  alignment: CE
  ca: 5
  fa: 2
  encountered: "1"
  treasure: Philtres and charms worth 2d6 × 20 gp
  terrains: [forest, swamp]
  xp: 300
  notes: <p>The hag’s hut is never quite where it was. Everyone in the village denies going there, and the path is well
    worn.</p> <p><em>These statistics are Boreal’s own.</em></p>
items:
  - from: equipment/dagger
    system: { location: readied }
  - from: spells/charm-person
    system:
      prepared: { normal: 1 }
  - from: spells/sleep
    system:
      prepared: { normal: 1 }
  - from: spells/hold-person
    system:
      prepared: { normal: 1 }
  - from: spells/ray-of-enfeeblement
    system:
      prepared: { normal: 1 }
