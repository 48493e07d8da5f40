name: Disguise
type: ability
icon: domino-mask
system:
  description: <p>With suitable clothes and props you can pass as someone of another station or sex, a few inches different in height and some pounds in weight. The disguise is seen through 1 time in 6. The referee may raise that for an onlooker who is on guard or has Wisdom 15 or more.</p>
  actions:
    - range: { unit: self }
      check: { dice: 1d6, chance: "5", secret: true, success: The disguise holds. }
