name: Draw Poison
type: ability
icon: snake-bite
system:
  description: <p>You can suck the venom from a bite or sting. It works 3 times in 6 within 2 rounds of the wound, 2 in 6 within 4 rounds and 1 in 6 within 6 rounds. It does nothing for swallowed poison, a poisoned blade or a victim already dead.</p>
  actions:
    - name: Within 2 rounds
      range: { unit: touch }
      check: { dice: 1d6, chance: "3", success: The venom is drawn. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [poison] }
    - name: Within 4 rounds
      range: { unit: touch }
      check: { dice: 1d6, chance: "2", success: The venom is drawn. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [poison] }
    - name: Within 6 rounds
      range: { unit: touch }
      check: { dice: 1d6, chance: "1", success: The venom is drawn. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [poison] }
