name: Speak with Animals
type: ability
icon: paw-print
system:
  description: <p>Once a day you can talk for 1 turn with ordinary animals within 20 feet. They answer in a word or two, and a friendly one may do you a small favour.</p>
  uses: { max: "1", per: day }
  actions:
    - range: { unit: self }
      duration: { unit: turns, value: "1" }
      note: Reaches ordinary animals within 20 feet.
