name: Totem
type: ability
icon: totem
system:
  description: <p>An animal, plant or other natural thing is kin and guardian to you, and may be taboo to harm. Once a week you can chant before a fire for 1 turn, offer 500 gp in coin or gems, and put up to 3 questions to its spirit. Each gets a one-word reply.</p><p>With 1, 2 or 3 questions, each reply is true 3, 4 or 5 times in 6. With 2 you go mad 1 time in 6, and with 3, 2 times in 6. The madness comes within 1 turn and lasts 1 week for each question, unless a spell cures it or lifts the curse.</p>
  uses: { max: "1", per: week }
  actions:
    - name: Ask 1 question
      range: { unit: self }
      costGp: "500"
      castingTime: 1 turn
    - name: Ask 2 questions
      range: { unit: self }
      check: { dice: 1d6, chance: "1", secret: true, success: The shaman goes mad. }
      costGp: "500"
      castingTime: 1 turn
      outcomes:
        - type: effect
          conditions: [madness]
          duration: { unit: weeks, value: "2" }
    - name: Ask 3 questions
      range: { unit: self }
      check: { dice: 1d6, chance: "2", secret: true, success: The shaman goes mad. }
      costGp: "500"
      castingTime: 1 turn
      outcomes:
        - type: effect
          conditions: [madness]
          duration: { unit: weeks, value: "3" }
    - name: Truth of a reply (1 question)
      range: { unit: self }
      check: { dice: 1d6, chance: "3", secret: true, success: The reply is true. }
      spends: "0"
    - name: Truth of a reply (2 questions)
      range: { unit: self }
      check: { dice: 1d6, chance: "4", secret: true, success: The reply is true. }
      spends: "0"
    - name: Truth of a reply (3 questions)
      range: { unit: self }
      check: { dice: 1d6, chance: "5", secret: true, success: The reply is true. }
      spends: "0"
