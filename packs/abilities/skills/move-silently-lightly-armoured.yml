name: Move Silently (Lightly Armoured)
type: ability
icon: footsteps
system:
  description: <p>Creep at half your MV without a sound, even over leaves, rubble or creaking boards.</p><p>The chance in 12 is 5, 6, 7, 8, 9 and 10, at levels 1, 3, 5, 7, 9 and 11 in turn. Dexterity 16 or more adds 1. You must wear light armour or none.</p>
  skill: moveSilently
  needs: [lightOrNoArmour]
  actions:
    - range: { unit: self }
      check: { dice: 1d12, chance: "@skill", secret: true }
