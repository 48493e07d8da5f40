name: Speak with Plants
type: ability
icon: sprout
system:
  description: <p>Once a day, after meditating for 1 turn, you can commune with the plants within 30 feet for 1 round a level. They answer simple questions with feelings, and may be coaxed to part or to get in a pursuer’s way.</p>
  uses: { max: "1", per: day }
  actions:
    - range: { unit: self }
      duration: { unit: rounds, value: "@level" }
      castingTime: 1 turn
      note: Reaches plants within 30 feet.
