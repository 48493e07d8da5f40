name: Cellular Adjustment (Purge)
type: ability
icon: inner-self
system:
  description: <p>Once a week you can drive either poison or disease from yourself or another. Someone whom poison killed within the last 6 rounds comes back at 0 hit points, if a trauma survival check succeeds.</p>
  uses: { max: "1", per: week }
  actions:
    - name: Purge poison
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [poison] }
    - name: Purge disease
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [disease] }
    - name: Revive from poison
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      check: { dice: 1d100, chance: "@trauma", success: Survives the trauma }
      outcomes:
        - { type: cure, conditions: [poison] }
        - { type: revive, amount: "0" }
      note: Only within 6 rounds of death by poison.
