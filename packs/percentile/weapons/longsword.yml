name: Longsword
type: percentileWeapon
icon: katana
system:
  skill: longsword
  siz: 3
  grip: either
  melee: { str: 13, dex: 9, damage: "1d10+1", strInBoth: 9 }
  length: "4–4½ ft"
  price: 1500
  description: >-
    <p>A slim eastern sword, seldom seen, with a hilt that suits either grip. The price is the least that is asked.</p>
