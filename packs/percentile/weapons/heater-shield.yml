name: Heater Shield
type: percentileWeapon
icon: checked-shield
system:
  skill: heater-shield
  siz: 2
  kind: shield
  melee: { str: 9, dex: 7, damage: "1d4" }
  ours: true
  description: >-
    <p>A shield that tapers to a point.</p>
