name: Divination
type: spell
icon: crystal-eye
system:
  levels: { cleric: 4 }
  description: >-
    <p>After 1 turn of prayer the caster learns something general about one place, such as a wood of up to a square
    mile, a tower, a mountain top or part of a dungeon. It might be how strong the enemies there are, how likely
    intruders are to meet them, how rich the treasure is, or whether a dæmon, otherworldly being or mighty sorcery is
    present. Yes-or-no questions need @Link[spells/commune]{Commune}.</p><p>A secret roll gives a true reading 7 times
    in 10, or less often if the referee finds the request tangled or too exact. A failure may mislead. The power
    consulted may demand a @Link[spells/quest]{Quest}.</p>
  actions:
    - range: { unit: self }
      duration: { unit: special }
      check: { dice: 1d10, chance: "7", secret: true, success: The reading is true. }
      castingTime: 1 turn
