name: Turn Undead
type: ability
icon: holy-symbol
system:
  description: <p>Stand before undead or certain dæmons within 30 feet, raise the symbol of your faith and call on it. They may cower, flee or crumble; an Evil user can bend them to service instead. You have as many tries a day as your TA, but only 1 in an encounter.</p><p>TA equals level for clerics and priests, level − 2 for shamans and level − 4 for paladins.</p>
  uses: { max: "@ta", per: day }
  actions:
    - range: { unit: feet, value: "30" }
      note: Once in an encounter. Compare your TA with the type of the undead on the turning table.
