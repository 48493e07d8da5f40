name: Summon Firefly Swarm
type: spell
icon: fireflake
system:
  levels: { druid: 5, pyromancer: 5 }
  description: >-
    <p>4d4 fist-sized @Link[bestiary/infernal-firefly]{fireflies} wreathed in green fire appear, and attack from the next
    round. While the caster concentrates and points, each deals the victim 2 damage a round, or 3 if it is undead. They
    give chase within range; changing victims costs 1 round per 50 feet between them.</p><p>Each flies at MV 50 and has
    AC 7, ½ HD and 1 hit point.</p>
  actions:
    - range: { unit: feet, value: "50" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: 4d4, name: Infernal Firefly, slug: infernal-firefly }
      note: They attack from the next round, while the caster concentrates and points.
