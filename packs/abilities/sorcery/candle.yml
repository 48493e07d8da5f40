name: Candle
type: ability
icon: candle-light
system:
  description: <p>You can raise a small, cool flame from your palm, and set it on an object if you like. It lights a 15-foot radius for 6 turns. You have 1 use a day for each of your levels.</p>
  uses: { max: "@level", per: day }
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "6" }
      outcomes:
        - { type: effect, light: "15" }
