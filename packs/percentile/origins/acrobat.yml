name: Acrobat
type: percentileOrigin
icon: acrobatic
system:
  gains: { dex: 3 }
  grants:
    - { slug: climb, percent: "1d100" }
    - { slug: dodge, percent: "1d100" }
    - { slug: jump, percent: "40" }
    - { slug: tumble, percent: "50" }
    - { slug: juggle, percent: "40" }
    - { slug: tie-knot, percent: "1d100" }
    - { slug: balance, percent: "50" }
  training:
    - { slug: quarterstaff, percent: "30" }
  money: "5d20"
  description: >-
    <p>A tumbler of market squares and halls. The referee may allow it in place of a thief.</p>
