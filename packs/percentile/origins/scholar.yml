name: Scholar
type: percentileOrigin
icon: book-pile
system:
  studies: true
  sorcery: { int: 16, sum: 32 }
  grants:
    - { slug: read-write-common, percent: "@int*5" }
    - { slug: read-write-low-melnibonean, percent: "40" }
    - { slug: read-write-other, percent: "40" }
    - { slug: memorize, percent: "50" }
    - { percent: "50", among: knowledge }
    - { percent: "40", among: knowledge }
    - { percent: "40", among: knowledge }
    - { percent: "40", among: knowledge }
    - { slug: credit, percent: "20" }
    - { slug: persuade, percent: "20" }
  training:
    - { percent: "20" }
  money: "@int*1d100"
  extras:
    - { label: Books, amount: "1d6", goods: true }
  description: >-
    <p>One who lives to learn, and may gain INT each year. A scholar speaks each known language as well as they read it, and a gifted one begins as a sorcerer. The referee may allow it in place of a priest.</p>
