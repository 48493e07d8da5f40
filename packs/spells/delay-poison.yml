name: Delay Poison
type: spell
icon: poison-bottle
system:
  levels: { cleric: 2, druid: 2, witch: 3 }
  description: >-
    <p>Poison in the subject is held back, but not removed, and resumes its course when the spell ends. Meanwhile a
    damaging poison deals at most 1 hit point each round, turn or hour, according to its kind, and never takes the
    subject below 1.</p><p>Cast within 12 rounds of a death by poison, the spell brings the victim back at 0 hit
    points if it passes a trauma survival check. It loses 1 point of Constitution for good.</p>
  actions:
    - name: Delay poison
      range: { unit: touch }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
      outcomes:
        - type: effect
          name: Poison delayed
          modifiers:
            - { stat: damageTaken, mode: cap, value: "1", against: [poison] }
      note: Poison cannot take the subject below 1 hit point.
    - name: Revive a victim of poison
      range: { unit: touch }
      duration: { unit: hours, value: "@ca" }
      targets: { side: allies, count: "1" }
      check: { dice: 1d100, chance: "@trauma", success: Survives the trauma }
      outcomes:
        - { type: revive, amount: "0" }
        - { type: drain, amount: "1", attribute: con }
        - type: effect
          name: Poison delayed
          modifiers:
            - { stat: damageTaken, mode: cap, value: "1", against: [poison] }
      note: Only within 12 rounds of a death by poison.
