name: Detect Secret Doors
type: ability
icon: secret-door
system:
  description: <p>Your search turns up a secret door 3 times in 6.</p>
  actions:
    - range: { unit: self }
      check: { dice: 1d6, chance: "3", secret: true }
