name: Freed Slave
type: percentileOrigin
icon: breaking-chain
system:
  rollsDuty: true
  description: >-
    <p>Set free or run away. The builder rolls the former duty from the owner’s calling; an owner of Pan Tang needs a table in the rulebook. The referee may allow it in place of a beggar.</p>
