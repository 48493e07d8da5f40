name: Head Butt
type: percentileWeapon
icon: headshot
system:
  skill: head-butt
  siz: 0
  kind: natural
  melee: { str: 0, dex: 0, damage: "1d3" }
  ours: true
  description: >-
    <p>For when there is no room to swing.</p>
