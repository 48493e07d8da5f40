name: Quivering Palm
type: ability
icon: palm
system:
  description: <p>Once a day, declared before initiative, you may attune an empty-hand blow to a Small or Medium foe’s heartbeat. If it hits, the foe takes the usual damage and must save against death or die. A miss spends the day’s use. The undead, constructs and oozes are immune to the killing touch.</p>
  uses: { max: "1", per: day }
  actions:
    - targets: { count: "1" }
      attack: { kind: melee, bonus: "1" }
      save: { category: death }
      tags: [magical]
      outcomes:
        - { type: damage, amount: "pick(ceil(@level/4), 1d4, 1d6, 1d8)" }
        - { type: kill, except: [large, undead, construct, ooze] }
      note: Declare it before initiative is rolled.
