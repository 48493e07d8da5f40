name: Turn Undead
type: ability
icon: holy-symbol
system:
  description: <p>Stand before undead or certain dæmons within 30 feet, raise the symbol of your faith and call on it. They may cower, flee or crumble; an Evil user can bend them to service instead. You have as many tries a day as your TA, but only 1 in an encounter.</p><p>TA equals level for clerics and priests, level − 2 for shamans and level − 4 for paladins.</p>
  uses: { max: "@ta", per: day }
  actions:
    - procedure: turn
      range: { unit: feet, value: "30" }
    - name: Keep chanting
      procedure: chant
      spends: "0"
    - name: Command (Evil)
      procedure: command
      range: { unit: feet, value: "30" }
