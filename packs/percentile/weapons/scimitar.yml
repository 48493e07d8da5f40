name: Scimitar
type: percentileWeapon
icon: crescent-blade
system:
  skill: scimitar
  siz: 2
  melee: { str: 8, dex: 9, damage: "1d8" }
  ours: true
  description: >-
    <p>A rider’s curved sword.</p>
