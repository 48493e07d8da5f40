name: Valni Bow
type: percentileWeapon
icon: high-shot
system:
  skill: valni-bow
  siz: 2
  kind: bow
  grip: two
  ranged: { str: 13, dex: 12, damage: "1d10+2", feet: 450 }
  price: 3000
  description: >-
    <p>An eastern horn bow that few can draw. The price is the least that is asked.</p>
