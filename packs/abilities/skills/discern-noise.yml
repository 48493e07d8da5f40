name: Discern Noise
type: ability
icon: human-ear
system:
  description: "<p>Listen intently for 6 rounds to catch a faint sound: a stir behind a door, far-off steps, one voice among many. A ranger has this knack only outdoors.</p><p>The chance in 12 is 4, 5, 6, 7, 8 and 9, at levels 1, 3, 5, 7, 9 and 11 in turn. Wisdom 16 or more adds 1.</p>"
  skill: discernNoise
  actions:
    - range: { unit: self }
      check: { dice: 1d12, chance: "@skill", secret: true }
      castingTime: 6 rounds
