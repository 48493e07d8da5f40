name: Command Undead
type: ability
icon: raise-zombie
system:
  description: <p>Stand before undead within 30 feet, raise an unholy symbol and order them to serve. You can keep 2 HD of them for each point of TA, which is your level − 2. You have as many tries a day as your TA, but only 1 in an encounter.</p>
  uses: { max: "@ta", per: day }
  actions:
    - procedure: command
      range: { unit: feet, value: "30" }
