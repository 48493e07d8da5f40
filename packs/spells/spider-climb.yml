name: Spider Climb
type: spell
icon: hanging-spider
system:
  levels: { magician: 1, witch: 1 }
  description: >-
    <p>With gauntlets and heavy footwear off, the recipient clings to walls and ceilings, however smooth, and crosses
    them at half MV. While climbing, things lighter than a pound stick to the hands and cannot be used, and spells cannot
    be cast, though magical devices work.</p>
  actions:
    - range: { unit: touch }
      duration: { unit: turns, value: "6" }
      targets: { side: allies, count: "1" }
