name: Medicine Man
type: ability
icon: herbs-bundle
system:
  description: <p>With your herbs and your drum or rattle you can treat 1 patient a day for each of your levels, yourself included.</p><p>Dressing wounds restores 1d4 hit points and steadies the dying; while your care goes on, the patient heals 1 extra hit point a day. A remedy for a natural poison or disease works 8 times in 12 if you know the ailment, and 4 in 12 if not. Wisdom 16 or more adds 1.</p>
  uses: { max: "@level", per: day }
  actions:
    - name: Dress wounds
      range: { unit: touch }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: heal, amount: 1d4 }
        - { type: cure, conditions: [dying] }
        - { type: effect, name: Under care, duration: { unit: special } }
      note: Each rest heals 1 more. End the effect when the care stops.
    - name: Familiar poison
      range: { unit: touch }
      check: { dice: 1d12, chance: 8 + (@wis >= 16), success: The remedy works. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [poison] }
    - name: Unfamiliar poison
      range: { unit: touch }
      check: { dice: 1d12, chance: 4 + (@wis >= 16), success: The remedy works. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [poison] }
    - name: Familiar disease
      range: { unit: touch }
      check: { dice: 1d12, chance: 8 + (@wis >= 16), success: The remedy works. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [disease] }
    - name: Unfamiliar disease
      range: { unit: touch }
      check: { dice: 1d12, chance: 4 + (@wis >= 16), success: The remedy works. }
      targets: { side: allies, count: "1" }
      outcomes:
        - { type: cure, conditions: [disease] }
