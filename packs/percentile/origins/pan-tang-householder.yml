name: Pan Tang Householder
type: percentileOrigin
icon: house
system:
  grants:
    - { slug: persuade, percent: "50" }
    - { slug: evaluate-treasure, percent: "40" }
    - { slug: first-aid, percent: "40" }
    - { slug: read-write-common, percent: "40" }
  training:
    - { slug: dagger, percent: "40" }
  money: "@int*1d20"
  extras:
    - { label: Of noble birth, chance: 20 }
    - { label: "Children, if married", amount: "1d4-1" }
  description: >-
    <p>The house rules’ background for women of Pan Tang, whom its law bars from the professions; here anyone may take it. One in five is of noble birth. With INT and POW of 32 together, one may be a sorcerer in secret.</p>
