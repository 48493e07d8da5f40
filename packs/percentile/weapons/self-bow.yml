name: Self Bow
type: percentileWeapon
icon: pocket-bow
system:
  skill: self-bow
  siz: 2
  kind: bow
  grip: two
  ranged: { str: 8, dex: 9, damage: "1d8", feet: 300 }
  ours: true
  description: >-
    <p>A bow cut from one stave.</p>
