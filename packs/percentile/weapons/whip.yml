name: Whip
type: percentileWeapon
icon: whip
system:
  skill: whip
  siz: 2
  kind: missile
  ranged: { str: 9, dex: 13, damage: "1d3-1", feet: 15, minimum: 5 }
  entangles: dex
  fleshOnly: true
  price: 300
  description: >-
    <p>It stings bare skin and does nothing to armour, but it snares either. The victim pulls free with DEX against DEX.</p>
