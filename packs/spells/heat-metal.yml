name: Heat Metal
type: spell
icon: heat-haze
system:
  levels: { druid: 2, pyromancer: 2 }
  description: >-
    <p>Heats up to 5 square feet of metal per CA: enough for one Small creature per CA, or one Medium creature per 2
    CA. The referee judges larger ones. Metal against the skin deals fire damage as follows:</p>
    <table><thead><tr><th>Round</th><th>Damage</th></tr></thead><tbody><tr><td>1</td><td>None</td></tr><tr><td>2–4</td><td>1d4
    each</td></tr><tr><td>5</td><td>2d4</td></tr><tr><td>6–8</td><td>1d4
    each</td></tr><tr><td>9</td><td>None</td></tr></tbody></table> <p>At its hottest it may scorch or ignite cloth,
    leather and wood, and leave burns that linger unless magically healed. @Link[spells/fire-resistance]{Fire
    Resistance} or @Link[spells/fire-protection]{Fire Protection} prevents all harm.</p>
  actions:
    - name: Medium or larger creatures
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "9" }
      targets: { count: floor(@ca/2) }
      outcomes:
        - { type: effect, tick: "pick(@round, 1d4, 1d4, 1d4, 2d4, 1d4, 1d4, 1d4, 0)", element: fire }
      note: End the effect on anyone who sheds the metal or has Fire Resistance.
    - name: Small creatures
      range: { unit: feet, value: "30" }
      duration: { unit: rounds, value: "9" }
      targets: { count: "@ca", only: [small] }
      outcomes:
        - { type: effect, tick: "pick(@round, 1d4, 1d4, 1d4, 2d4, 1d4, 1d4, 1d4, 0)", element: fire }
      note: End the effect on anyone who sheds the metal or has Fire Resistance.
