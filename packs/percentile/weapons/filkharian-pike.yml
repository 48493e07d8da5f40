name: Filkharian Pike
type: percentileWeapon
icon: pikeman
system:
  skill: filkharian-pike
  siz: 3
  grip: two
  melee: { str: 12, dex: 8, damage: "2d6" }
  ours: true
  description: >-
    <p>A very long shaft, made for fighting in ranks.</p>
