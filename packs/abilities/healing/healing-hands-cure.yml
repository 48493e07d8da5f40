name: Healing Hands (Disease)
type: ability
icon: remedy
system:
  description: <p>Once in 7 days your touch rids a creature of 1 disease.</p>
  uses: { max: "1", per: week }
  actions:
    - range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [disease] }
