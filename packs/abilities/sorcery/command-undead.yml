name: Command Undead
type: ability
icon: raise-zombie
system:
  description: <p>Stand before undead within 30 feet, raise an unholy symbol and order them to serve. Your TA is your level − 2. You have as many tries a day as your TA, but only 1 in an encounter.</p>
  uses: { max: "@ta", per: day }
  actions:
    - range: { unit: feet, value: "30" }
      note: Once in an encounter. Compare your TA with the type of the undead on the turning table.
