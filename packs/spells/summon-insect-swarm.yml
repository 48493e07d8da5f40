name: Summon Insect Swarm
type: spell
icon: bee
system:
  levels: { druid: 3, witch: 3 }
  description: >-
    <p>Insects gather on the caster: flying ones on 7 in 10, otherwise crawling. From the next round, while the caster
    concentrates and points, one victim takes 2 damage a round, is attacked at +4, and can only swat at them or run. They
    give chase within range; changing victims costs 1 round per 30 feet between them.</p><p>Underground, a crawling result
    brings 1d4 giant ants instead, which fight normally as the caster wishes.</p>
  actions:
    - name: Swarm
      range: { unit: feet, value: "50" }
      duration: { unit: rounds, value: "@ca" }
      targets: { count: "1" }
      outcomes:
        - type: effect
          tick: "2"
          modifiers:
            - { stat: attackers, value: "4" }
      note:
        From the next round, while the caster concentrates and points. The victim can only fend off the swarm or flee.
        Underground, 3 times in 10, use Giant ants instead.
    - name: New victim
      range: { unit: feet, value: "50" }
      duration: { unit: concentration }
      targets: { count: "1" }
      outcomes:
        - type: effect
          tick: "2"
          modifiers:
            - { stat: attackers, value: "4" }
      spends: "0"
      note: End the effect on the last victim. The move takes 1 round per 30 feet, and the spell lasts no longer.
    - name: Giant ants
      range: { unit: feet, value: "50" }
      duration: { unit: rounds, value: "@ca" }
      targets: { side: self }
      outcomes:
        - { type: summon, amount: 1d4, name: Giant ant, slug: giant-ant }
      note: Only underground, when the insects are crawling ones (3 in 10).
