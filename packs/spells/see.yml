name: See
type: spell
icon: crystal-ball
system:
  levels: { witch: 6 }
  description: >-
    <p>A reflective surface shows one creature, however distant, and everything within 5 feet of it.</p><table><thead><tr><th>Subject</th><th>Chance
    in 12</th></tr></thead><tbody><tr><td>Well known</td><td>11</td></tr><tr><td>Somewhat known</td><td>9</td></tr><tr><td>Good
    picture</td><td>7</td></tr><tr><td>Crude picture</td><td>5</td></tr></tbody></table><p>Add 1 for holding a belonging
    of the subject's and 1 for a knowledgeable description. Subtract 3 if it is on another plane or world and 5 if it
    is dead.</p><p>The subject senses the watcher on 1 in 6 in the first turn, 2 in 6 in the second, and so on, with certainty
    in the sixth. A barbarian's chance is doubled.</p>
  actions:
    - name: Well known
      range: { unit: feet, value: "5" }
      duration: { unit: turns, value: "6" }
      targets: { side: self }
      check: { dice: 1d12, chance: "11", success: The subject appears }
      castingTime: 1 turn
      note: "Adjust the chance: belonging +1, good description +1, other world −3, dead −5."
    - name: Somewhat known
      range: { unit: feet, value: "5" }
      duration: { unit: turns, value: "6" }
      targets: { side: self }
      check: { dice: 1d12, chance: "9", success: The subject appears }
      castingTime: 1 turn
      note: "Adjust the chance: belonging +1, good description +1, other world −3, dead −5."
    - name: Good picture
      range: { unit: feet, value: "5" }
      duration: { unit: turns, value: "6" }
      targets: { side: self }
      check: { dice: 1d12, chance: "7", success: The subject appears }
      castingTime: 1 turn
      note: "Adjust the chance: belonging +1, good description +1, other world −3, dead −5."
    - name: Crude picture
      range: { unit: feet, value: "5" }
      duration: { unit: turns, value: "6" }
      targets: { side: self }
      check: { dice: 1d12, chance: "5", success: The subject appears }
      castingTime: 1 turn
      note: "Adjust the chance: belonging +1, good description +1, other world −3, dead −5."
