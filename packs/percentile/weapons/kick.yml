name: Kick
type: percentileWeapon
icon: boot-kick
system:
  skill: kick
  siz: 0
  kind: natural
  melee: { str: 0, dex: 6, damage: "1d4" }
  ours: true
  description: >-
    <p>A boot or a bare heel.</p>
