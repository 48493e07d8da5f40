name: Punch
type: percentileWeapon
icon: punch
system:
  skill: punch
  siz: 0
  kind: natural
  melee: { str: 0, dex: 0, damage: "1d3" }
  ours: true
  description: >-
    <p>A closed fist.</p>
