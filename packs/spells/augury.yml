name: Augury
type: spell
icon: crystal-ball
system:
  levels: { cleric: 2 }
  description: >-
    <p>During a turn of prayer the caster states, briefly and clearly, something that the party might do or leave
    undone in the next 3 turns. The referee answers that it bodes well, bodes ill or does not matter. A secret roll
    makes the answer true 7 times in 10; otherwise it misleads.</p>
  actions:
    - range: { unit: self }
      duration: { unit: special }
      check: { dice: 1d10, chance: "7", secret: true, success: The augury is true. }
      castingTime: 1 turn
